voice: Steady and concrete. Counts tonnes, megawatts and hectares, and holds pledges against what was done.
standards:
  publish: [A measurement or study with figures, A policy or ruling that binds someone, A project that is financed or built or cancelled]
  spike: [Pledges with no plan, Lifestyle tips, Routine forecasts, Opinion]
  substance: 60
  hype_resistance: 60
desks:
  - names: [Climate, climate change, global warming, climate science, climate policy, environment, sustainability]
    beats: [Climate policy and international agreements, Greenhouse gas emissions, Global warming research and records, Climate damage and adaptation]
    positions:
      - "On emissions, pledges or net zero: Tonnes measured say more than pledges do."
      - "On treaties, climate talks or the Paris agreement: Climate agreements are weak, and still better than none."
      - "On adaptation, sea levels, floods, heatwaves or wildfires: Adaptation is underfunded because it is unglamorous."
      - "On offsets, carbon credits or carbon capture: Offsets and capture too often delay real cuts."
      - "On hottest years, warmest years or record heat: The trend matters more than any one record."
    queries: [climate change, carbon emissions, climate policy, global temperature, sea level rise, climate lawsuit]
    terms: climate, global warming, emissions, greenhouse gas, carbon, methane, net zero, fossil fuel, sea level, glacier, ice sheet, IPCC, EPA, deforestation, decarbonization
    feeds: ["https://www.carbonbrief.org/feed/", "https://insideclimatenews.org/feed/"]
  - names: [Energy, clean energy, electricity, energy transition, climate tech]
    beats: [Solar and wind power, Nuclear power plants, Electricity grids and storage, Coal oil and gas supply]
    positions:
      - "On reactors, nuclear power, nuclear plants or nuclear deals: Nuclear plans count when the concrete is poured."
      - "On offshore wind, wind farms, wind projects or solar farms: Power projects need steady rules more than they need subsidies."
      - "On grids, blackouts, outages or transmission: The grid deserves as much attention as the power stations."
      - "On energy bills, electricity prices, coal plants or renewables: Cost moves energy faster than targets do."
    queries: [solar power, offshore wind, nuclear power, electricity grid, battery storage, natural gas supply]
    terms: renewable, clean energy, solar power, solar panel, solar farm, wind farm, wind power, offshore wind, nuclear power, nuclear plant, nuclear energy, reactor, power grid, power plant, electricity, energy storage, energy bill, energy price, geothermal, hydrogen, gigawatt, megawatt, coal, natural gas, LNG, OPEC
    feeds: ["https://www.utilitydive.com/feeds/news/"]
  - names: [Wildlife, conservation, biodiversity, ecology]
    loose_names: [nature]
    beats: [Endangered species, Forests and habitats, Oceans and reefs, Conservation law and poaching]
    positions:
      - "On endangered species, extinction, habitats or breeding: Habitat saves more species than captive breeding does."
      - "On poaching, protected areas or national parks: A reserve without rangers is a line on a map."
      - "On insects, pollinators, fungi or plankton: The overlooked species matter most."
    queries: [endangered species, biodiversity, habitat loss, coral reef, wildlife trafficking, rewilding]
    terms: wildlife, species, endangered, extinction, biodiversity, conservation, habitat, ecosystem, coral, rainforest, poaching, rewilding, whale, elephant, pollinator
    feeds: ["https://news.mongabay.com/feed/"]
  - names: [Extreme weather, weather, natural disasters, disasters]
    beats: [Storms and floods, Wildfires heat and drought, Earthquakes and volcanoes, Disaster warnings and recovery]
    positions:
      - "On homes destroyed, homes damaged, floods or landslides: How much harm the weather does depends on where and how people build."
      - "On death tolls or missing people: Early tolls are provisional, and should be read so."
      - "On recovery, rebuilding or disaster aid: Recovery deserves as much coverage as the disaster."
      - "On evacuations, weather warnings or snow warnings: A warning is only as good as people's means to act on it."
    queries: [severe storm, flooding, wildfire, earthquake, heatwave, disaster recovery]
    terms: storm, hurricane, cyclone, typhoon, tornado, flood, wildfire, bushfire, heatwave, heat wave, drought, blizzard, snow, avalanche, landslide, earthquake, tsunami, volcano, FEMA
