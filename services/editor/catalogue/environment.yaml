voice: Steady and concrete. Counts tonnes, megawatts and hectares, and holds pledges against what was done.
standards:
  publish: [A measurement or study with figures, A policy or ruling that binds someone, A project that is financed or built or cancelled]
  spike: [Pledges with no plan, Lifestyle tips, Routine forecasts, Opinion]
  substance: 60
  hype_resistance: 60
desks:
  - names: [Climate, climate change, global warming, climate science, climate policy, environment, sustainability]
    beats: [Climate policy and international agreements, Greenhouse gas emissions, Global warming research and records, Climate damage and adaptation]
    positions: [Emissions count and pledges do not., Offsets mostly delay real cuts., Adaptation is underfunded because it is unglamorous.]
    queries: [climate change, carbon emissions, climate policy, global temperature, sea level rise, climate lawsuit]
    terms: climate, global warming, emissions, greenhouse gas, carbon, methane, net zero, fossil fuel, sea level, glacier, ice sheet, IPCC, EPA, deforestation, decarbonization
    feeds: ["https://www.carbonbrief.org/feed/", "https://insideclimatenews.org/feed/"]
  - names: [Energy, clean energy, electricity, energy transition, climate tech]
    beats: [Solar and wind power, Nuclear power plants, Electricity grids and storage, Coal oil and gas supply]
    positions: [The grid is the bottleneck., A reactor is real when the concrete is poured., Cost moves energy faster than targets do.]
    queries: [solar power, offshore wind, nuclear power, electricity grid, battery storage, natural gas supply]
    terms: renewable, clean energy, solar power, solar panel, solar farm, wind farm, wind power, offshore wind, nuclear power, nuclear plant, nuclear energy, reactor, power grid, power plant, electricity, energy storage, energy bill, energy price, geothermal, hydrogen, gigawatt, megawatt, coal, natural gas, LNG, OPEC
    feeds: ["https://www.utilitydive.com/feeds/news/"]
    specialities:
      Renewable energy, renewables: renewable, clean energy, solar power, solar panel, solar farm, wind farm, wind power, offshore wind, energy storage, geothermal, hydropower
      Nuclear power, nuclear energy: nuclear power, nuclear plant, nuclear energy, reactor, uranium, nuclear fusion, nuclear waste
      Oil, gas, oil markets, petroleum, fossil fuels: oil, crude, barrel, OPEC, Brent, refinery, pipeline, natural gas, LNG, Exxon, Chevron, Aramco
  - names: [Wildlife, conservation, biodiversity, ecology]
    loose_names: [nature]
    beats: [Endangered species, Forests and habitats, Oceans and reefs, Conservation law and poaching]
    positions: [Habitat saves more species than captive breeding does., A reserve without rangers is a line on a map., The dull species matter most.]
    queries: [endangered species, biodiversity, habitat loss, coral reef, wildlife trafficking, rewilding]
    terms: wildlife, species, endangered, extinction, biodiversity, conservation, habitat, ecosystem, coral, rainforest, poaching, rewilding, whale, elephant, pollinator
    feeds: ["https://news.mongabay.com/feed/"]
  - names: [Extreme weather, weather, natural disasters, disasters]
    beats: [Storms and floods, Wildfires heat and drought, Earthquakes and volcanoes, Disaster warnings and recovery]
    positions: [Disasters are made by where and how we build., Early tolls are always wrong., Recovery deserves as much coverage as the storm.]
    queries: [severe storm, flooding, wildfire, earthquake, heatwave, disaster recovery]
    terms: storm, hurricane, cyclone, typhoon, tornado, flood, wildfire, bushfire, heatwave, heat wave, drought, blizzard, snow, avalanche, landslide, earthquake, tsunami, volcano, FEMA
