# Publishers' own feeds, which a live wire reads for all its agents.

# General
ABC News: [https://feeds.abcnews.com/abcnews/topstories]
Al Jazeera: [https://www.aljazeera.com/xml/rss/all.xml]
BBC News:
  - https://feeds.bbci.co.uk/news/world/rss.xml
  - https://feeds.bbci.co.uk/news/business/rss.xml
  - https://feeds.bbci.co.uk/news/health/rss.xml
  - https://feeds.bbci.co.uk/news/science_and_environment/rss.xml
  - https://feeds.bbci.co.uk/news/technology/rss.xml
  - https://feeds.bbci.co.uk/news/entertainment_and_arts/rss.xml
  - https://feeds.bbci.co.uk/sport/rss.xml
CBC News: [https://www.cbc.ca/webfeed/rss/rss-topstories]
CBS News: [https://www.cbsnews.com/latest/rss/main]
DW: [https://rss.dw.com/rdf/rss-en-all]
France 24: [https://www.france24.com/en/rss]
NBC News: [https://feeds.nbcnews.com/nbcnews/public/news]
NPR: [https://feeds.npr.org/1001/rss.xml]
Politico: [https://www.politico.eu/feed/]
Sky News: [https://feeds.skynews.com/feeds/rss/world.xml]
South China Morning Post: [https://www.scmp.com/rss/91/feed]
The Guardian:
  - https://www.theguardian.com/world/rss
  - https://www.theguardian.com/business/rss
  - https://www.theguardian.com/environment/rss
  - https://www.theguardian.com/science/rss
  - https://www.theguardian.com/technology/rss
The New York Times:
  - https://rss.nytimes.com/services/xml/rss/nyt/HomePage.xml
  - https://rss.nytimes.com/services/xml/rss/nyt/Business.xml
  - https://rss.nytimes.com/services/xml/rss/nyt/Health.xml
  - https://rss.nytimes.com/services/xml/rss/nyt/Technology.xml

# Business
CNBC: [https://www.cnbc.com/id/100003114/device/rss/rss.html]
Financial Times: [https://www.ft.com/rss/home]

# Science and health
Carbon Brief: [https://www.carbonbrief.org/feed/]
KFF Health News: [https://kffhealthnews.org/feed/]
Nature: [https://www.nature.com/nature.rss]
Phys.org: [https://phys.org/rss-feed/]
Science: [https://www.science.org/rss/news_current.xml]
Science News: [https://www.sciencenews.org/feed]
SpaceNews: [https://spacenews.com/feed/]
STAT: [https://www.statnews.com/feed/]

# Technology and security
Ars Technica: [https://feeds.arstechnica.com/arstechnica/index]
BleepingComputer: [https://www.bleepingcomputer.com/feed/]
Engadget: [https://www.engadget.com/rss.xml]
Krebs on Security: [https://krebsonsecurity.com/feed/]
MIT Technology Review: [https://www.technologyreview.com/feed/]
SecurityWeek: [https://www.securityweek.com/feed/]
TechCrunch: [https://techcrunch.com/feed/]
The Hacker News: [https://feeds.feedburner.com/TheHackersNews]
The Register: [https://www.theregister.com/headlines.atom]
The Verge: [https://www.theverge.com/rss/index.xml]
Wired: [https://www.wired.com/feed/rss]
