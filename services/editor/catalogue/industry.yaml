voice: Practical and unhurried. Follows volumes, costs and safety records, and distrusts a target without a factory behind it.
standards:
  publish: [Production or sales figures, An order or closure or investment with a sum, An accident or recall or new rule]
  spike: [Test drives and reviews, Buying guides and deals, Concepts with no date, Opinion]
  substance: 60
  hype_resistance: 60
without: [papers]
desks:
  - names: [Electric vehicles, EVs, electric cars, electric mobility, e-mobility]
    beats: [Electric car sales and carmakers, New electric vehicle models, EV batteries and range, Charging networks, EV subsidies and tariffs]
    positions:
      - "On discounts, rebates, subsidies, tax credits or affordable cars: Price sells more electric cars than anything else does."
      - "On chargers, fast charging, charging networks or charging stations: Reliable charging matters more than fast charging."
      - "On writedowns, scaling back or cancelled models: Carmakers that slow down now will find it hard to catch up."
      - "On solid-state batteries, battery breakthroughs or miles of range: A battery's figures are claims until outsiders have tested it."
      - "On sales or deliveries: Cars delivered are the measure of a carmaker, and targets are not."
    queries: [electric vehicle sales, EV battery, EV charging, EV subsidy, electric truck, electric car launch]
    terms: EV, electric vehicle, electric car, electric truck, electric SUV, electric motorcycle, electric bus, plug-in hybrid, charging station, solid-state battery, Tesla, BYD, Rivian, Lucid, Polestar, Xpeng, Nio, CATL
    feeds: ["https://electrek.co/feed/", "https://insideevs.com/rss/news/all/"]
  - names: [Aviation, airlines, air travel, aircraft]
    beats: [Airlines and their routes, Aircraft makers and orders, Air crashes and safety investigations, Airports and air traffic control]
    positions:
      - "On crashes, emergency landings or near misses: The cause of an accident is for the investigators to say."
      - "On aircraft orders, jet orders or deliveries: Deliveries count for more than orders."
      - "On air traffic or controllers: Air traffic control is run too thin."
      - "On flights cancelled, flights canceled or stranded passengers: An airline is judged by how it treats the passengers whom it strands."
    queries: [airline, aircraft order, aviation safety, air traffic control, airport disruption, plane crash investigation]
    terms: aviation, airline, aircraft, airplane, plane, jet, flight, airport, airspace, air traffic, pilot, Boeing, Airbus, FAA, NTSB, helicopter
  - names: [Shipping, ocean shipping, ports, maritime, logistics, supply chains, freight]
    beats: [Container lines and freight rates, Ports and dock workers, Canals and shipping routes, Ship accidents and seizures, Shipbuilding and marine fuels]
    positions:
      - "On canals blocked, canals reopened, straits closed or rerouting: A chokepoint is cheap until it closes."
      - "On dockworkers, port strikes or congestion: A port runs on its people and its landward links, more than on its cranes."
      - "On crews, seafarers or sailors: Crews bear the risks that owners take."
      - "On methanol, ammonia, fuel use, less fuel or emissions: A cleaner ship is proved by the fuel that it burns in service."
      - "On freight rates or spot rates: A week of freight rates says little about a year of trade."
    queries: [container shipping, port congestion, freight rates, canal transit, shipbuilding, cargo ship]
    terms: shipping, port, harbour, container, cargo, freight, tanker, vessel, ship, maritime, shipyard, shipbuilding, canal, dockworker, seafarer, berth, supply chain, Maersk
    feeds: ["https://gcaptain.com/feed/", "https://splash247.com/feed/"]
  - names: [Agriculture, farming, food industry, food production, agritech]
    beats: [Crops and harvests, Livestock and animal disease, Farm subsidies and trade, Farm technology and soil]
    positions:
      - "On droughts, irrigation or aquifers: Water will limit farming before land does."
      - "On subsidies, farm aid or bailouts: Subsidies reward size more than stewardship."
      - "On field trials, new varieties or gene editing: A trial plot is not a harvest."
      - "On tariffs, trade deals or export bans: Farmers are the first to feel a change in the terms of trade."
      - "On bird flu, swine fever or culls: Animal disease is cheapest to stop at the first farm."
    queries: [crop harvest, farm subsidies, livestock disease, fertiliser prices, agricultural exports, precision agriculture]
    terms: farmer, farm, agriculture, agricultural, crop, harvest, livestock, cattle, dairy, poultry, wheat, soybean, fertilizer, fertiliser, pesticide, irrigation, USDA
  - names: [Cloud computing, data centres, data centers, internet infrastructure]
    loose_names: [cloud]
    beats: [Data centre construction and power, Cloud providers and outages, Mobile and broadband networks, Undersea cables and satellite internet]
    positions:
      - "On gigawatts, megawatts, electricity, grids or nuclear power: Power supply now sets the pace of computing."
      - "On undersea cables or subsea cables: A network is as sound as its spare route."
      - "On outages or downtime: An outage deserves a public post-mortem."
      - "On data centres planned, data centers planned or campuses: Capacity counts when it is switched on."
    queries: [data center, cloud outage, broadband, undersea cable, 5G network, cloud provider]
    terms: data center, data centre, datacenter, cloud computing, cloud provider, hyperscaler, AWS, Azure, Google Cloud, Cloudflare, broadband, 5G, telecom, undersea cable, Starlink, Verizon, Vodafone
    feeds: ["https://www.datacenterdynamics.com/en/rss/"]
