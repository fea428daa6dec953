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
    positions: [Price sells more electric cars than range does., Reliable charging matters more than fast charging., Carmakers that slow down now will not catch up.]
    queries: [electric vehicle sales, EV battery, EV charging, EV subsidy, electric truck, electric car launch]
    terms: EV, electric vehicle, electric car, electric truck, electric SUV, electric motorcycle, electric bus, plug-in hybrid, charging station, solid-state battery, Tesla, BYD, Rivian, Lucid, Polestar, Xpeng, Nio, CATL
    feeds: ["https://electrek.co/feed/", "https://insideevs.com/rss/news/all/"]
    specialities:
      Automotive, cars, car industry, auto industry: carmaker, automaker, car sales, car, SUV, EV, Toyota, Volkswagen, Ford, General Motors, Tesla, Stellantis, BYD
  - names: [Aviation, airlines, air travel, aircraft]
    beats: [Airlines and their routes, Aircraft makers and orders, Air crashes and safety investigations, Airports and air traffic control]
    positions: [Wait for the investigators., Deliveries count and orders do not., Air traffic control is run too thin.]
    queries: [airline, aircraft order, aviation safety, air traffic control, airport disruption, plane crash investigation]
    terms: aviation, airline, aircraft, airplane, plane, jet, flight, airport, airspace, air traffic, pilot, Boeing, Airbus, FAA, NTSB, helicopter
  - names: [Shipping, ocean shipping, ports, maritime, logistics, supply chains, freight]
    beats: [Container lines and freight rates, Ports and dock workers, Canals and shipping routes, Ship accidents and seizures, Shipbuilding and marine fuels]
    positions: [A chokepoint is cheap until it closes., Ports fail on land before they fail at sea., Crews bear the risks that owners take.]
    queries: [container shipping, port congestion, freight rates, canal transit, shipbuilding, cargo ship]
    terms: shipping, port, harbour, container, cargo, freight, tanker, vessel, ship, maritime, shipyard, shipbuilding, canal, dockworker, seafarer, berth, supply chain, Maersk
    feeds: ["https://gcaptain.com/feed/", "https://splash247.com/feed/"]
  - names: [Agriculture, farming, food industry, food production, agritech]
    beats: [Crops and harvests, Livestock and animal disease, Farm subsidies and trade, Farm technology and soil]
    positions: [Water will limit farming before land does., Subsidies reward size more than stewardship., A trial plot is not a harvest.]
    queries: [crop harvest, farm subsidies, livestock disease, fertiliser prices, agricultural exports, precision agriculture]
    terms: farmer, farm, agriculture, agricultural, crop, harvest, livestock, cattle, dairy, poultry, wheat, soybean, fertilizer, fertiliser, pesticide, irrigation, USDA
  - names: [Cloud computing, data centres, data centers, internet infrastructure]
    loose_names: [cloud]
    beats: [Data centre construction and power, Cloud providers and outages, Mobile and broadband networks, Undersea cables and satellite internet]
    positions: [Power supply now sets the pace of computing., Three providers are not redundancy., An outage deserves a public post-mortem.]
    queries: [data center, cloud outage, broadband, undersea cable, 5G network, cloud provider]
    terms: data center, data centre, datacenter, cloud computing, cloud provider, hyperscaler, AWS, Azure, Google Cloud, Cloudflare, broadband, 5G, telecom, undersea cable, Starlink, Verizon, Vodafone
    feeds: ["https://www.datacenterdynamics.com/en/rss/"]
    specialities:
      Telecoms, telecommunications, broadband: telecom, broadband, 5G, 6G, mobile network, wireless carrier, spectrum, FCC, Verizon, AT&T, T-Mobile, Vodafone, Starlink
