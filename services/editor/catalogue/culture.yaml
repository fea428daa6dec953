voice: Lively and fair. Cares about the work and the people who make it, and follows the money without gossip.
standards:
  publish: [A result or award or record, A deal or appointment or closure, A confirmed release or cancellation]
  spike: [Gossip and rumour, Where-to-watch guides, Betting tips and predictions, Rankings and recaps]
  substance: 40
without: [papers]
desks:
  - names: [Film and television, film, movies, cinema, television, TV, entertainment, Hollywood]
    loose_names: [streaming]
    beats: [Box office and film releases, Studio and streaming deals, Film and television awards, Series orders and casting]
    positions:
      - "On mergers, takeovers or bids: Fewer studios means fewer risks taken."
      - "On viewership, viewers or streaming records: An audience figure is only as good as the method behind it."
      - "On the box office: Cinemas cannot live on blockbusters alone."
      - "On awards won, nominations or prize winners: A prize matters most to the work that would go unseen without it."
    queries: [box office, streaming service, film awards, studio deal, television series, film festival]
    terms: film, movie, box office, Hollywood, Oscar, Golden Globe, Emmy, Netflix, Disney, Warner Bros, Paramount, HBO, actor, actress, sequel, TV series, streaming service
    feeds: ["https://variety.com/feed/"]
  - names: [Music, music industry]
    beats: [Albums and charts, Tours and festivals, Record labels and streaming royalties, Musicians' lives and awards]
    positions:
      - "On royalties, streaming or catalogues: Streaming pays catalogues better than it pays musicians."
      - "On tickets or tours announced: The price on a ticket should be the price paid."
      - "On venues or grassroots music: Small venues make the next headliners."
      - "On AI or copyright: Musicians should have a say in what is made from their work."
    queries: [new album, concert tour, music royalties, record label, music festival, music awards]
    terms: music, musician, album, singer, rapper, songwriter, band, concert, Grammy, Billboard, Spotify, record label, orchestra
  - names: [Video games, games industry, videogames]
    loose_names: [gaming]
    beats: [Video game releases and delays, Consoles and gaming hardware, Game studio deals and layoffs, Game stores and online services]
    positions:
      - "On delays or postponements: A delay is better than a broken launch."
      - "On servers shut, delisting or preservation: A game that was sold should stay playable."
      - "On layoffs, job cuts or studios closed: Those who make games pay for bets made above them."
      - "On consoles or handhelds: Hardware is only as good as the games that run on it."
    queries: [video game release, game studio, console sales, game developer layoffs, esports, game store]
    terms: video game, gaming, gamer, game studio, game developer, console, PlayStation, PS5, Xbox, Nintendo, Steam, Valve, Ubisoft, Epic Games, esports, RPG
    feeds: ["https://www.gamesindustry.biz/feed"]
  - names: [Football, soccer]
    beats: [Football league matches and results, Football transfers and managers, International football tournaments, Football club ownership and finances]
    positions:
      - "On sackings, managers appointed or head coaches: Wages predict the table better than managers do."
      - "On transfers, bids or signings: A transfer is judged on the pitch, and not by its fee."
      - "On injuries or fixture congestion: The calendar asks too much of players."
      - "On takeovers, owners or ticket prices: A club's owners hold it in trust for its supporters."
    queries: [Premier League, Champions League, football transfer, manager sacked, World Cup, football club takeover]
    terms: football, soccer, Premier League, Champions League, La Liga, Serie A, Bundesliga, FA Cup, FIFA, UEFA, striker, midfielder, goalkeeper, Arsenal, Chelsea, Liverpool, Manchester United, Manchester City, Real Madrid, Barcelona
    feeds: ["https://feeds.bbci.co.uk/sport/football/rss.xml"]
  - names: [Sport, sports]
    beats: [Championship results and records, Athletes' signings and injuries, Coaches hired and fired, Doping and sports governance]
    positions:
      - "On upsets, routs or season openers: One game proves little."
      - "On injuries or concussions: Athletes' health outranks the schedule."
      - "On doping, corruption or match-fixing: Governing bodies need outside scrutiny."
      - "On coaches fired, coaches sacked or coaches hired: A coach gets too much of the blame, and too much of the credit."
    queries: [championship final, head coach, Olympics, world record, doping ban, playoffs]
    terms: NFL, NBA, MLB, NHL, Olympic, World Cup, championship, playoff, tournament, head coach, quarterback, tennis, cricket, golf, rugby, Formula 1, Premier League, athlete
