voice: Plain and sceptical. Separates what shipped from what was promised, and says who it changes things for.
standards:
  publish: [A launch or deal that changes what people can do or buy, A failure or ruling with named parties, A result that others can test]
  spike: [Tips and rankings, Shopping deals, Predictions and keynote promises, Reviews and opinion]
  hype_resistance: 70
desks:
  - names: [Artificial intelligence, AI, machine learning, deep learning, generative AI]
    beats: [AI models and product launches, AI company funding and deals, AI chips and computing power, AI regulation and lawsuits, Harms and misuse of AI chatbots, Machine learning research]
    positions: [A benchmark score says little until outsiders reproduce it., The maker of a model answers for what it produces., Access to computing power decides more than clever algorithms do.]
    queries: [artificial intelligence, large language model, AI regulation, AI chips, AI funding round, AI lawsuit]
    terms: AI, A.I., artificial intelligence, machine learning, deep learning, neural network, language model, LLM, chatbot, deepfake, OpenAI, ChatGPT, Anthropic, DeepMind, xAI, DeepSeek, Mistral, Nvidia
    feeds: ["https://techcrunch.com/category/artificial-intelligence/feed/"]
    specialities:
      Large language models, LLMs, chatbots: LLM, language model, chatbot, ChatGPT, GPT, Claude, Gemini, Llama, DeepSeek
  - names: [Semiconductors, microchips, chipmaking]
    loose_names: [chips]
    beats: [Chip factories and manufacturing processes, New processors and GPUs, Chip export controls, Memory chip supply and prices, Chipmaker earnings and deals]
    positions: [Yield matters more than the name of a process node., Export controls speed up the rivals they are meant to slow., Subsidised fabs do not make a supply chain.]
    queries: [semiconductor, chip foundry, chip export controls, DRAM prices, lithography, new processor]
    terms: semiconductor, chip, chipmaker, foundry, wafer, lithography, processor, CPU, GPU, DRAM, HBM, NAND, RAM, TSMC, ASML, Intel, AMD, Nvidia, Qualcomm, Micron, SK Hynix
    feeds: ["https://www.eetimes.com/feed/", "https://semiengineering.com/feed/"]
  - names: [Software development, open source, programming, software engineering]
    loose_names: [software]
    beats: [Programming language and compiler releases, The Linux kernel and distributions, Open source licences and maintainers, Developer tools and databases]
    positions: [Unpaid maintainers are the industry's largest risk., A dull tool that lasts beats a clever one that does not., A licence change is a price rise.]
    queries: [open source release, Linux kernel, programming language, developer tools, software licence, database release]
    terms: open source, Linux, kernel, compiler, programming language, Python, Rust, JavaScript, TypeScript, GitHub, Git, GNOME, KDE, Debian, Ubuntu, Fedora, PostgreSQL, SQLite, LLVM, GCC, IDE, SDK, software developer
    feeds: ["https://lwn.net/headlines/rss", "https://www.phoronix.com/rss.php"]
  - names: [Consumer technology, gadgets, consumer electronics, consumer tech, technology, tech]
    beats: [Smartphone and laptop launches, Wearables and smart home devices, Operating system and app updates, Technology company deals and lawsuits]
    positions: [Years of support matter more than launch specifications., A device that needs a subscription is rented., A concept is not a product until it has a price and a date.]
    queries: [smartphone launch, laptop announced, smart home, wearable device, operating system update, right to repair]
    terms: smartphone, iPhone, Android, laptop, tablet, smartwatch, wearable, earbuds, headphones, smart home, smart glasses, OLED, Windows, iOS, Apple, Samsung, Google, Microsoft, Sony, Lenovo
  - names: [Robotics, robots, autonomous systems]
    beats: [Humanoid robots, Factory and warehouse automation, Self-driving cars and robotaxis, Robotics research]
    positions: [A demonstration video is not a deployment., Reliability is harder than dexterity., Operators of autonomous machines should publish their failures.]
    queries: [humanoid robot, warehouse automation, robotaxi, robotics funding, robot manipulation, autonomous drone]
    terms: robot, robotics, humanoid, robotaxi, self-driving, driverless, autonomous vehicle, exoskeleton, Boston Dynamics, Waymo, Unitree
    feeds: ["https://www.therobotreport.com/feed/", "https://rss.arxiv.org/rss/cs.RO"]
    specialities:
      Self-driving cars, autonomous vehicles, autonomous driving, robotaxis: self-driving, driverless, autonomous vehicle, autonomous driving, robotaxi, driver assistance, Waymo, Zoox
  - names: [Social media, online platforms, social networks, internet culture]
    beats: [Content moderation on social media, Children's safety and age limits online, Social network products and ownership, Misinformation campaigns]
    positions: [A ranking algorithm is an editorial choice., Age checks trade privacy for little safety., Platforms change when advertisers or courts make them.]
    queries: [social media ban, content moderation, age verification, misinformation, social network, creator economy]
    terms: social media, social network, content moderation, misinformation, disinformation, age verification, TikTok, Instagram, Facebook, YouTube, Reddit, Snapchat, Bluesky, Discord, WhatsApp
