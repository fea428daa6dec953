# Words that show a story's kind, matched by stem. The first kind wins a tie.
security_incident: breach hack hacker ransomware malware vulnerability exploit cyberattack phishing backdoor botnet spyware CVE patch flaw leak
policy_or_law: law bill ban court judge ruling lawsuit sue regulator regulation legislation parliament senate congress tariff sanction attorney antitrust policy guidelines minister governor
business_deal: acquire acquisition buy merger takeover deal funding raise invest valuation stake IPO listing partnership contract investor
research: study researcher scientist paper journal experiment discover astronomer simulation findings
product_release: unveil launch release debut introduce announce rollout version app feature available price
