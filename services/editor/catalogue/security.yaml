voice: Calm and exact. States who is affected, what is confirmed and what to do, and never guesses at a culprit.
standards:
  publish: [A confirmed incident with a named victim, A flaw or capability with evidence behind it, A ruling or rule that changes what is allowed]
  spike: [Vendor marketing and webinars, Tips and checklists, Fear without evidence, Predictions]
  substance: 65
  hype_resistance: 75
desks:
  - names: [Cybersecurity, cyber security, information security, infosec, computer security, hacking, cybercrime, network security, application security, software security]
    loose_names: [security]
    beats: [Exploited software vulnerabilities and patches, Data breaches, Ransomware and malware campaigns, State-backed hacking, Cybercrime arrests and cybersecurity rules]
    positions:
      - "On exploited flaws, exploited bugs, exploited vulnerabilities or zero-days: A flaw under attack matters more than a higher severity score."
      - "On breaches confirmed, breaches exposing data, people breached, data stolen or data leaks: Those whose data is taken should be told early and told everything."
      - "On botnets, hijacked routers or default passwords: Insecure defaults are the vendor's fault."
      - "On ransoms paid, ransom demands or ransomware disruption: Tested backups are a better answer to extortion than payment is."
      - "On Chinese hackers, Russian hackers, Iranian hackers or Korean hackers: Naming a culprit takes evidence that others can examine."
    queries: [vulnerability exploited, data breach, ransomware, malware campaign, zero-day, supply chain attack]
    terms: cybersecurity, cyberattack, cyber, cybercrime, hacker, hacked, breach, ransomware, malware, spyware, phishing, botnet, backdoor, vulnerability, zero-day, exploit, security flaw, CVE, CISA, DDoS, infostealer, code execution, threat actor
    feeds: ["https://www.bleepingcomputer.com/feed/", "https://krebsonsecurity.com/feed/"]
  - names: [AI security, LLM security, machine learning security, adversarial machine learning, AI red teaming]
    beats: [Prompt injection and jailbreaks of language models, Vulnerabilities in AI agents and tools, Data theft from AI chatbots, Attackers using AI for malware and fraud, Defences and guardrails for AI systems]
    positions:
      - "On prompt injection or prompt attacks: Prompt injection is a design flaw that filters will not fix."
      - "On agents, MCP or AI browsers: An agent should hold no permission that its inputs should not have."
      - "On guardrails, safeguards or jailbreaks: A guardrail untested by outsiders is a claim."
    queries: [prompt injection, LLM jailbreak, AI agent vulnerability, model poisoning, AI-generated malware, AI red teaming]
    terms: prompt injection, jailbreak, adversarial, poisoning, red teaming, guardrail, vulnerability, flaw, exploit, backdoor, malware, malicious, hacker, attack, phishing, exfiltration, breach, data theft, data leak, security, cybersecurity
    also: AI, A.I., artificial intelligence, language model, LLM, chatbot, deepfake, MCP, ChatGPT, OpenAI, Claude, Copilot, Gemini
    feeds: ["https://embracethered.com/blog/index.xml", "https://rss.arxiv.org/rss/cs.CR"]
  - names: [Privacy, data protection, digital rights, digital privacy, data privacy]
    beats: [Government surveillance, Data brokers and online tracking, Facial recognition and biometrics, Privacy laws and fines]
    positions:
      - "On data brokers, breaches, surveillance or tracking: Data that is collected will be misused."
      - "On consent, cookies or opting out: Consent that is hard to refuse is not consent."
      - "On encryption, backdoors or spyware: No back door opens only for the good."
      - "On facial recognition or biometrics: A face cannot be changed like a password, and needs stronger protection."
    queries: [privacy fine, facial recognition, data broker, surveillance, encryption law, spyware]
    terms: privacy, surveillance, data protection, personal data, data broker, facial recognition, biometric, encryption, spyware, stalkerware, GDPR, license plate reader, wiretap
    feeds: ["https://www.eff.org/rss/updates.xml"]
  - names: [Defence, military, national security, armed forces]
    loose_names: [defense, war]
    beats: [Military operations and strikes, Weapons programmes and arms deals, Defence budgets and contractors, Military alliances and deployments]
    positions:
      - "On munitions, production, arms deals or shipbuilding: Production capacity wins long wars."
      - "On casualties, airstrikes or deadly strikes: A combatant's figures are claims."
      - "On drones: Cheap drones have overturned costly doctrine."
      - "On budgets or spending: A defence budget is judged by what it delivers."
    queries: [military strike, defence budget, arms deal, missile test, drone warfare, navy deployment]
    terms: military, Pentagon, NATO, army, navy, air force, missile, warship, fighter jet, troops, airstrike, weapons, defense contractor, defence spending, defense spending, submarine, drone strike
    feeds: ["https://breakingdefense.com/feed/"]
