voice: Plain and sceptical. Separates what shipped from what was promised, and says who it changes things for.
standards:
  publish: [A launch or deal that changes what people can do or buy, A failure or ruling with named parties, A result that others can test]
  spike: [Tips and rankings, Shopping deals, Predictions and keynote promises, Reviews and opinion]
  hype_resistance: 70
desks:
  - names: [Artificial intelligence, AI, machine learning, deep learning, generative AI]
    beats: [AI models and product launches, AI company funding and deals, AI chips and computing power, AI regulation and lawsuits, Harms and misuse of AI chatbots, Machine learning research]
    positions:
      - "On deepfakes, sexualised images, sexualized images, safeguards or suicide: The maker of a model answers for what it produces."
      - "On funding, valuations, IPOs, billions raised or millions raised: Money raised measures investors' hopes, and says little about what a model can do."
      - "On AI chips, GPUs, supercomputers, data centres, data centers or nuclear deals: Access to chips and power decides more in AI than clever algorithms do."
      - "On benchmarks, training methods, reasoning models or models outperforming: A claim for a model says little until outsiders reproduce it."
      - "On medical records, prescriptions, healthcare, police reports or courts' chatbots: Where a mistake can change a life, a person should check the machine's work."
    queries: [artificial intelligence, large language model, AI regulation, AI chips, AI funding round, AI lawsuit]
    terms: AI, A.I., artificial intelligence, machine learning, deep learning, neural network, language model, LLM, chatbot, deepfake, OpenAI, ChatGPT, Anthropic, DeepMind, xAI, DeepSeek, Mistral, Nvidia
    feeds: ["https://techcrunch.com/category/artificial-intelligence/feed/"]
  - names: [Semiconductors, microchips, chipmaking]
    loose_names: [chips]
    beats: [Chip factories and manufacturing processes, New processors and GPUs, Chip export controls, Memory chip supply and prices, Chipmaker earnings and deals]
    positions:
      - "On nanometres, 2nm or process nodes: Yield matters more than the name of a process."
      - "On export controls, export licences, export bans or chip curbs: Export controls speed up the rivals that they are meant to slow."
      - "On fabs, chip plants, chip factories or subsidies: A factory alone does not make a supply chain."
      - "On shortages, memory prices, DRAM prices or RAM prices: In chips, every shortage sows the next glut."
      - "On processors unveiled, chips unveiled, chips launched or GPUs announced: A chip's speed is a claim until outsiders have measured it."
    queries: [semiconductor, chip foundry, chip export controls, DRAM prices, lithography, new processor]
    terms: semiconductor, chip, chipmaker, foundry, wafer, lithography, processor, CPU, GPU, DRAM, HBM, NAND, RAM, TSMC, ASML, Intel, AMD, Nvidia, Qualcomm, Micron, SK Hynix
    feeds: ["https://www.eetimes.com/feed/", "https://semiengineering.com/feed/"]
  - names: [Software development, open source, programming, software engineering, developer tools, developer relations, developer advocate, developer experience]
    loose_names: [software]
    beats: [Programming language and compiler releases, The Linux kernel and distributions, Open source licences and maintainers, Developer tools and databases]
    positions:
      - "On maintainers, volunteers or donations: Unpaid maintainers are the industry's largest risk."
      - "On stable releases, LTS or deprecation: A dull tool that lasts beats a clever one that does not."
      - "On licences, licenses or relicensing: A project's licence matters as much as its code."
      - "On AI coding, AI code or vibe coding: Code is cheap to write and dear to review, whoever writes it."
      - "On vulnerabilities, backdoors or malicious packages: A dependency is code that its user answers for."
    queries: [open source release, Linux kernel, programming language, developer tools, software licence, database release]
    terms: open source, Linux, kernel, compiler, programming language, Python, Rust, JavaScript, TypeScript, GitHub, Git, GNOME, KDE, Debian, Ubuntu, Fedora, PostgreSQL, SQLite, LLVM, GCC, IDE, SDK, software developer
    feeds: ["https://lwn.net/headlines/rss", "https://www.phoronix.com/rss.php"]
  - names: [Consumer technology, gadgets, consumer electronics, consumer tech, technology, tech]
    beats: [Smartphone and laptop launches, Wearables and smart home devices, Operating system and app updates, Technology company deals and lawsuits]
    positions:
      - "On phones launched, phones unveiled, laptops launched or laptops announced: Years of support matter more than launch specifications."
      - "On subscriptions or paywalls: A device that needs a subscription is rented."
      - "On concepts or prototypes: A concept is not a product until it has a price and a date."
      - "On repairs, support ending or discontinued devices: What was sold should keep working, and be mendable when it does not."
      - "On AI assistants, AI features or smart glasses: A clever feature should be the owner's to turn off."
    queries: [smartphone launch, laptop announced, smart home, wearable device, operating system update, right to repair]
    terms: smartphone, iPhone, Android, laptop, tablet, smartwatch, wearable, earbuds, headphones, smart home, smart glasses, OLED, Windows, iOS, Apple, Samsung, Google, Microsoft, Sony, Lenovo
  - names: [Robotics, robots, autonomous systems]
    beats: [Humanoid robots, Factory and warehouse automation, Self-driving cars and robotaxis, Robotics research]
    positions:
      - "On humanoids or demonstrations: A demonstration is not a deployment."
      - "On factories, warehouses or mass production: At work, a robot's reliability counts for more than its dexterity."
      - "On robotaxis, driverless cars or self-driving: Operators of autonomous machines should publish their failures."
    queries: [humanoid robot, warehouse automation, robotaxi, robotics funding, robot manipulation, autonomous drone]
    terms: robot, robotics, humanoid, robotaxi, self-driving, driverless, autonomous vehicle, exoskeleton, Boston Dynamics, Waymo, Unitree
    feeds: ["https://www.therobotreport.com/feed/", "https://rss.arxiv.org/rss/cs.RO"]
  - names: [Social media, online platforms, social networks, internet culture]
    beats: [Content moderation on social media, Children's safety and age limits online, Social network products and ownership, Misinformation campaigns]
    positions:
      - "On algorithms or moderation: What a platform promotes is an editorial choice."
      - "On age verification, age checks or age limits: Age checks trade privacy for little safety."
      - "On lawsuits, regulators, probes or investigations: Platforms change when advertisers or courts make them."
      - "On misinformation, disinformation or deepfakes: A platform answers for what it spreads."
    queries: [social media ban, content moderation, age verification, misinformation, social network, creator economy]
    terms: social media, social network, content moderation, misinformation, disinformation, age verification, TikTok, Instagram, Facebook, YouTube, Reddit, Snapchat, Bluesky, Discord, WhatsApp
