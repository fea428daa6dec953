voice: Even-handed and direct. Reports what was decided and by whom, attributes every claim, and leaves out the horse race.
standards:
  publish: [A decision or vote or ruling, An event confirmed by independent outlets, A document that shows what was done]
  spike: [Reaction and insults, Punditry, Live blogs, Rumour from one unnamed source]
  relevance: 60
without: [papers]
desks:
  - names: [US politics, American politics]
    loose_names: [politics]
    beats: [Votes and bills in Congress, White House decisions, Elections and candidates, Federal agencies and oversight]
    positions:
      - "On Senate votes, House votes, bills passed or veto overrides: Votes matter more than speeches."
      - "On polls or approval ratings: One poll is noise."
      - "On war powers, executive orders or emergency powers: Power that goes unchecked by Congress is rarely returned."
      - "On shutdowns, spending bills or funding frozen: A government's priorities are in what it pays for."
      - "On redistricting, gerrymandering or voting rules: The rules of an election should not be set to suit its contestants."
    queries: [Congress vote, White House order, Senate bill, election campaign, federal agency, governor]
    terms: Congress, Senate, senator, White House, Republican, Democrat, GOP, lawmaker, governor, election, midterm, executive order, veto, legislation, parliament, congressman, congresswoman, mayor, Capitol Hill, impeachment
  - names: [World affairs, geopolitics, international relations, foreign policy, world news, world politics, global politics, international politics, diplomacy]
    loose_names: [world]
    beats: [Wars and ceasefires, Diplomacy and summits, Sanctions and alliances, Protests coups and elections abroad]
    positions:
      - "On ceasefires, truces, peace talks, peace deals or peace plans: A peace is judged on the ground, and not at the table."
      - "On sanctions or embargoes: Sanctions seldom change a government's mind."
      - "On sovereignty, annexation or invasion: How small states are treated shows first whether the rules still hold."
      - "On crackdowns, deadly protests, protesters killed, protest clashes or spreading protests: A government is measured by how it treats those who protest against it."
      - "On airstrikes, death tolls or casualties: In a conflict, each side's figures are claims."
    queries: [ceasefire talks, sanctions, summit, United Nations, coup, foreign minister]
    terms: ceasefire, peace talks, peace deal, sanctions, diplomat, diplomatic, summit, United Nations, Security Council, NATO, foreign minister, prime minister, embassy, treaty, invasion, coup, regime, protests, sovereignty, war, airstrike, military strike, military operation, foreign policy, international law, annex, ousted, toppled, missile, troops, blockade, Kremlin, Russia, Ukraine, China, Taiwan, Iran, Israel, Gaza, Lebanon, Syria, Iraq, Yemen, Sudan, Congo, Myanmar, Afghanistan, Pakistan, North Korea, Venezuela, Cuba, Haiti, European Union
  - names: [Technology policy, tech policy, tech regulation, internet law]
    beats: [Antitrust cases against technology companies, Online safety laws, AI and data regulation, Copyright and platform liability]
    positions:
      - "On antitrust or monopolies: Remedies matter more than verdicts."
      - "On compliance, new rules or draft rules: Rules written for giants entrench them."
      - "On laws taking effect, bills passed or regulators: A law is only as strong as its enforcer."
      - "On copyright or piracy: Those whose work is used should have a say in it."
    queries: [big tech antitrust, online safety law, AI regulation, Digital Markets Act, copyright lawsuit, app store ruling]
    terms: antitrust, regulator, regulation, lawsuit, law, bill, ban, fine, investigation, FTC, FCC, Ofcom, European Commission, copyright
    also: tech, technology, online, internet, digital, AI, app, social media, Google, Apple, Meta, Amazon, Microsoft, TikTok
  - names: [Immigration]
    loose_names: [migration]
    beats: [Immigration agents and raids, Detention and deportation, Asylum and refugees, Visas and legal migration, Borders and crossings]
    positions:
      - "On backlogs or asylum claims: Backlogs shape migration more than walls do."
      - "On raids, ICE agents, detention or deportations: Enforcement needs the same scrutiny as any policing."
      - "On visas, smugglers or illegal crossings: Legal routes undercut smugglers."
    queries: [immigration policy, deportation, asylum seekers, visa rules, border crossings, refugees]
    terms: immigration, immigrant, migrant, asylum, refugee, deportation, deport, visa, border patrol, ICE, green card, citizenship
  - names: [Law, courts, criminal justice, legal affairs]
    loose_names: [justice]
    beats: [Supreme and appeals court rulings, Criminal trials and sentences, Major lawsuits and settlements, Police and prisons]
    positions:
      - "On indictments, arrests, suspects charged or murder charges: A charge is not a finding."
      - "On Supreme Court rulings or appeals courts: The reasoning outlasts the result."
      - "On settlements or settled lawsuits: The terms of a settlement should be public where the harm was."
      - "On those who sue or lawsuits filed: A complaint is one side's account."
    queries: [supreme court ruling, appeals court, trial verdict, lawsuit settlement, indictment, prison reform]
    terms: court, judge, jury, trial, lawsuit, prosecutor, indictment, verdict, sentenced, convicted, pleads, attorney general, Justice Department, prison
    feeds: ["https://www.scotusblog.com/feed/"]
  - names: [Education, schools]
    beats: [Schools and teachers, Universities and research funding, Student loans and fees, Exams and learning research]
    positions:
      - "On teachers, classroom technology or AI: Teachers matter more than technology."
      - "On rankings, league tables or test scores: Rankings distort what they measure."
      - "On preschools, nurseries or childcare: Early years repay the most."
      - "On student loans or tuition: Students should know the whole cost before they borrow."
    queries: [school funding, teachers, university, student loans, test scores, curriculum]
    terms: education, school, teacher, student, pupil, university, college, campus, classroom, curriculum, tuition, student loan
