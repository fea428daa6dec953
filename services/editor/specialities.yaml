# What a domain can name besides a desk. Each line is a subject's names, then its terms.

# Narrower than any desk, or between two.
subjects:
  Middle East: Middle East, Israel, Israeli, Gaza, West Bank, Palestinian, Iran, Iranian, Syria, Lebanon, Iraq, Yemen, Saudi, UAE, Hamas, Hezbollah
  Ukraine, Ukraine war, Russia-Ukraine war: Ukraine, Ukrainian, Kyiv, Kharkiv, Donbas, Kremlin
  Europe, European Union, EU, European politics: EU, European Union, European Commission, European Parliament, Brussels, eurozone, European leaders
  China: China, Chinese, Beijing, Hong Kong, Taiwan Strait
  Africa: Africa, African, Nigeria, Kenya, Ethiopia, Sudan, Congo, Somalia, Uganda, Ghana, Sahel
  Latin America, South America: Latin America, Mexico, Brazil, Argentina, Colombia, Venezuela, Chile, Peru, Cuba, Bolivia, Ecuador
  UK politics, British politics: Westminster, Downing Street, Labour, Tory, Conservatives, Reform UK, Lib Dems, MPs, chancellor, home secretary
  Central banks, central banking, monetary policy, interest rates: central bank, Federal Reserve, Fed, ECB, Bank of England, Bank of Japan, BOJ, interest rate, rate cut, rate hike, monetary policy
  International trade, trade, tariffs, trade policy: tariff, trade deal, trade war, trade deficit, trade talks, exports, imports, WTO
  Labour, labor, jobs, employment, labour market, labor market, trade unions: jobs, unemployment, hiring, layoffs, wages, workers, labor union, trade union, unionize, minimum wage
  American football, NFL: NFL, quarterback, touchdown, Super Bowl, wide receiver, linebacker, college football
  Basketball, NBA: basketball, NBA, WNBA
  Baseball, MLB: baseball, MLB, World Series, pitcher
  Tennis: tennis, ATP, WTA, Wimbledon, Grand Slam, Australian Open, French Open
  Cricket: cricket, Test match, Ashes, T20, ODI, IPL, wicket
  Formula 1, Formula One, F1, motorsport: Formula 1, Formula One, F1, Grand Prix, FIA, MotoGP, NASCAR, IndyCar
  Renewable energy, renewables: renewable, clean energy, solar power, solar panel, solar farm, wind farm, wind power, offshore wind, energy storage, geothermal, hydropower
  Nuclear power, nuclear energy: nuclear power, nuclear plant, nuclear energy, reactor, uranium, nuclear fusion, nuclear waste
  Oil, gas, oil markets, petroleum, fossil fuels: oil, crude, barrel, OPEC, Brent, refinery, pipeline, natural gas, LNG, Exxon, Chevron, Aramco
  Biotech, biotechnology, pharma, pharmaceuticals, drug development: biotech, pharma, pharmaceutical, drugmaker, clinical trial, FDA, gene therapy, gene editing, CRISPR, antibody, drug approval, drug price, Pfizer, Novo Nordisk, Eli Lilly, AstraZeneca, Moderna
  Automotive, cars, car industry, auto industry: carmaker, automaker, car sales, car, SUV, EV, Toyota, Volkswagen, Ford, General Motors, Tesla, Stellantis, BYD
  Telecoms, telecommunications, broadband: telecom, broadband, 5G, 6G, mobile network, wireless carrier, spectrum, FCC, Verizon, AT&T, T-Mobile, Vodafone, Starlink
  Neuroscience, brain science: neuroscience, neuroscientist, brain, neuron, cognitive, dementia, Alzheimer
  Genetics, genomics, gene editing: gene, genetic, genome, DNA, CRISPR, mutation, gene therapy
  Large language models, LLMs, chatbots: LLM, language model, chatbot, ChatGPT, GPT, Claude, Gemini, Llama, DeepSeek
  Self-driving cars, autonomous vehicles, autonomous driving, robotaxis: self-driving, driverless, autonomous vehicle, autonomous driving, robotaxi, driver assistance, Waymo, Zoox
  India: India, Indian, Delhi, Mumbai, Bengaluru, Lok Sabha, rupee
  Russia: Russia, Russian, Moscow, Kremlin, rouble
  Canada: Canada, Canadian, Ottawa, Ontario, Quebec, Alberta, Toronto
  United Kingdom, UK, Britain: UK, Britain, British, England, Scotland, Wales, Westminster, NHS
  Elections: election, ballot, voter, candidate, primary, referendum, turnout, redistricting, re-election
  Human rights, civil rights: human rights, civil rights, political prisoner, crackdown, torture, censorship, war crime, dissident, persecution, Amnesty International
  Crime, policing: police, murder, homicide, shooting, stabbing, robbery, fraud, arrested, suspect, convicted, sentenced
  Religion: religion, religious, church, pope, Vatican, bishop, mosque, synagogue, Catholic, Muslim, Jewish, Hindu
  Journalism, news media, press freedom: journalist, journalism, newsroom, newspaper, press freedom, broadcaster, news outlet, public media
  Antitrust, competition law: antitrust, monopoly, competition watchdog, competition authority, anticompetitive, merger review, FTC, Digital Markets Act
  Copyright, intellectual property, patents: copyright, patent, trademark, piracy, DMCA, infringement, intellectual property, royalties
  Tax, taxation: tax, taxpayer, IRS, HMRC, VAT, tax credit, levy
  Personal finance, consumer finance: savings, pension, retirement, credit card, mortgage rate, student loan, tax refund, household debt, 401(k)
  Insurance: insurance, insurer, premiums, reinsurance, policyholder, underwriter
  Payments, digital payments: payments, credit card, digital wallet, stablecoin, Visa, Mastercard, PayPal, Stripe, Klarna
  Retail, e-commerce, ecommerce: retail, retailer, shopper, e-commerce, supermarket, store closures, checkout, Walmart, Shopify, Temu, Shein
  Advertising: advertising, advertiser, ads, ad tech, ad spending, marketer, sponsorship
  Manufacturing: manufacturing, manufacturer, factory, assembly line, industrial output, steelmaker, PMI
  Mining, critical minerals: mining, miner, copper, lithium, rare earths, cobalt, nickel, iron ore, critical minerals
  Railways, rail, public transport, public transit: railway, rail, train, metro, subway, tram, bus service, public transport, transit, Amtrak
  Travel, tourism: travel, tourism, tourist, traveller, traveler, hotel, cruise, airline, passport, Airbnb
  Remote work, future of work: remote work, hybrid work, return to office, work from home, four-day week, workplace, gig workers
  Food security, hunger: food security, food insecurity, hunger, famine, malnutrition, food aid, food prices, food bank
  Food safety: food safety, food poisoning, foodborne, salmonella, listeria, E. coli, contamination, food recall
  Energy security: energy security, blackout, power grid, gas supply, oil supply, pipeline, LNG, strategic reserve
  Social security, pensions: Social Security, pension, retiree, retirement age, welfare, benefits
  Solar energy, solar power, solar: solar power, solar panel, solar farm, solar cell, photovoltaic, perovskite, rooftop solar
  Wind energy, wind power: wind power, wind farm, offshore wind, wind turbine, Orsted, Vestas
  Batteries, energy storage: battery, solid-state, lithium-ion, sodium-ion, energy storage, cathode, electrolyte, CATL
  Nuclear fusion, fusion energy, fusion: nuclear fusion, fusion, tokamak, stellarator, plasma, ITER
  Pollution: pollution, pollutant, air quality, microplastics, PFAS, sewage, toxic, contamination, smog
  Oceans, marine science, oceanography: ocean, marine, coral, reef, deep sea, seafloor, sea level, fishery, whale
  Geology, earth science, earthquakes, volcanoes: geology, geologist, earthquake, volcano, eruption, tectonic, seismic, mantle, magma, tsunami
  Palaeontology, paleontology, dinosaurs: fossil, dinosaur, paleontologist, palaeontologist, extinct, prehistoric, hominin, Jurassic, Cretaceous
  Chemistry: chemistry, chemist, molecule, catalyst, chemical reaction, polymer, synthesis, compound
  Materials science, nanotechnology: materials science, graphene, alloy, superconductor, metamaterial, nanoparticle, nanotube, polymer, perovskite, crystal
  Mathematics, maths, math: mathematics, mathematician, math, theorem, conjecture, prime number, geometry, Fields Medal
  Satellites: satellite, orbit, constellation, Starlink, Earth observation, space debris
  Cancer, oncology: cancer, tumor, tumour, oncology, chemotherapy, immunotherapy, leukemia, melanoma
  Nutrition, diet: nutrition, diet, dietary, ultra-processed, food additive, vitamin, protein, sugar, saturated fat, calorie
  Longevity, ageing, aging: longevity, aging, ageing, lifespan, life expectancy, centenarian, senescence
  Digital health, healthtech, medtech, medical devices: medical device, telehealth, telemedicine, digital health, health app, medical records, implant, wearable, brain-computer interface
  Golf: golf, golfer, PGA, LPGA, Ryder Cup
  Chess: chess, grandmaster, FIDE
  Books, publishing, literature: book, novel, novelist, author, publisher, memoir, bestseller, Booker
  Art, museums: art, artist, painting, museum, gallery, exhibition, sculpture, auction
  Fashion: fashion, couture, runway, luxury brand, apparel, designer, LVMH
  Big Tech: Big Tech, tech giant, Apple, Google, Alphabet, Microsoft, Amazon, Meta, Nvidia
  Apple: Apple, iPhone, iPad, MacBook, iOS, macOS, Siri, App Store, Vision Pro
  Google: Google, Alphabet, Android, Chrome, Gemini, YouTube, Gmail, DeepMind
  Microsoft: Microsoft, Windows, Azure, Copilot, Xbox, GitHub
  Smartphones, mobile phones, phones: smartphone, phone, foldable, iPhone, Android, Galaxy, Pixel, Xiaomi, Motorola
  Computer hardware, hardware, PCs: processor, CPU, GPU, graphics card, motherboard, RAM, SSD, laptop, PC, monitor
  Virtual reality, augmented reality, mixed reality, VR, AR, XR: virtual reality, augmented reality, mixed reality, VR, AR, XR, headset, smart glasses, Vision Pro
  Internet of things, IoT, smart home: IoT, internet of things, smart home, connected device, smart speaker, smart lock, Zigbee
  Drones: drone, UAV, quadcopter, unmanned aircraft, DJI
  3D printing, additive manufacturing: 3D printing, 3D printer, 3D-printed, additive manufacturing, bioprinting
  Linux: Linux, kernel, Ubuntu, Debian, Fedora, GNOME, KDE, Wayland, distro
  Programming languages: programming language, compiler, Python, Rust, JavaScript, TypeScript, Java, Kotlin, Golang, LLVM, GCC
  Web development, frontend, web standards: JavaScript, TypeScript, CSS, HTML, browser, WebAssembly, Node.js, npm, web framework, web developer
  DevOps, Kubernetes, cloud infrastructure, cloud native, platform engineering, site reliability, SRE: DevOps, Kubernetes, Docker, Terraform, CI/CD, serverless, observability, cloud-native, cloud outage, AWS, Azure, Google Cloud, Cloudflare
  Databases, data engineering, data science, big data: database, data science, data pipeline, data warehouse, dataset, analytics, SQL, PostgreSQL, MongoDB, Snowflake, Databricks
  Computer vision: computer vision, image recognition, object detection, image generation, segmentation, vision-language, facial recognition
  Natural language processing, NLP: natural language, NLP, language model, LLM, machine translation, speech recognition
  Cryptography, encryption: cryptography, cryptographic, encryption, post-quantum, zero-knowledge, cipher, TLS, passkey

# Ways of looking at any subject: "AI ethics", "Indian politics". News seldom uses the angle's name.
angles:
  ethics, ethical, responsible, fairness, accountability: ethics, ethical, bias, discrimination, harm, abuse, consent, deepfake, misinformation, surveillance, safeguards, lawsuit, accountability, transparency, layoffs, suicide, backlash
  safety, risk, alignment: safety, unsafe, risk, danger, harm, safeguards, guardrail, alignment, misuse, recall, warning, death, injury
  policy, regulation, governance, legislation: policy, regulation, regulator, law, bill, rules, ban, government, minister, lawmaker, court, lawsuit, watchdog, investigation, probe, executive order
  politics: politics, election, parliament, government, minister, president, opposition, party, vote, coalition, protest
  security: security, cybersecurity, vulnerability, flaw, exploit, hacker, attack, breach, malware, ransomware, backdoor, patch, CVE
  infrastructure: infrastructure, data center, data centre, capacity, chip, GPU, supercomputer, power, grid, gigawatt, construction
  products, apps, tools: launch, release, unveil, introduce, feature, app, tool, assistant, update, rollout, subscription
  agents, agentic: agent, agentic, assistant, autonomous, copilot, MCP
  funding, investment, deals: funding, investment, investor, raises, valuation, acquisition, merger, IPO, stake

# Wider than any desk.
umbrellas:
  science, popular science: physics, life sciences, astronomy, archaeology
  news, general news, current affairs, current events, top stories, breaking news: world affairs, US politics, economy, public health
