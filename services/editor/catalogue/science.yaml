voice: Curious and careful. Says what was measured, how sure it is, and what would change the picture.
standards:
  publish: [A new result with its method stated, A mission or instrument reaching a milestone or failing, A decision that changes what research gets done]
  spike: [Speculation presented as discovery, Viewing guides and picture galleries, Anniversaries and previews of the year]
  novelty: 65
  substance: 60
desks:
  - names: [Space exploration, spaceflight, space industry, aerospace]
    loose_names: [space]
    beats: [Rocket launches and spacecraft, Astronauts and space stations, Moon and Mars missions, Space agency budgets and contracts, Satellites and space telescopes]
    positions: [A launch date is a hope until the vehicle is on the pad., Crew safety outranks any schedule., Robotic missions return the most science for the money.]
    queries: [rocket launch, space station, lunar mission, Mars mission, space agency budget, satellite constellation]
    terms: NASA, ESA, ISRO, JAXA, SpaceX, Blue Origin, Rocket Lab, Starship, Artemis, astronaut, spacecraft, spaceflight, spacewalk, space station, ISS, space, rocket, orbit, satellite, lunar, moon, Mars, rover, asteroid, space telescope
    feeds: ["https://spacenews.com/feed/", "https://www.nasa.gov/feed/"]
  - names: [Astronomy, astrophysics]
    beats: [Exoplanets and the solar system, Stars and supernovae, Black holes and galaxies, Dark matter and cosmology, Telescopes and observatories]
    positions: [A sign of life needs a second instrument., Surveys find more than single spectacular images do., Tension in the data is more often error than new physics.]
    queries: [exoplanet, black hole, galaxy formation, dark matter, supernova, telescope observation]
    terms: astronomer, astronomy, astrophysics, exoplanet, galaxy, black hole, supernova, dark matter, dark energy, telescope, Hubble, Webb, JWST, comet, asteroid, nebula, pulsar, neutron star, cosmic, Milky Way, solar system, Jupiter, Saturn, stellar
    feeds: ["https://rss.arxiv.org/rss/astro-ph", "https://phys.org/rss-feed/space-news/astronomy/"]
  - names: [Physics]
    beats: [Particle physics experiments, Superconductors and new materials, Fusion and plasma physics, Lasers and quantum optics]
    positions: [An anomaly is not a discovery before replication., Better instruments move physics more than new theories do., Fusion gain should be counted from the wall socket.]
    queries: [particle physics, superconductor, nuclear fusion, neutrino, condensed matter, photonics]
    terms: physicist, physics, particle, neutrino, collider, CERN, superconductor, superconductivity, fusion, plasma, photon, laser, quantum, graphene, magnetism, electron, atom
    feeds: ["https://phys.org/rss-feed/physics-news/"]
  - names: [Quantum computing, quantum technology, quantum computers, quantum]
    beats: [Qubits and quantum processors, Quantum error correction, Quantum networks and post-quantum cryptography, Quantum computing companies]
    positions: [Logical qubits count and physical ones do not., A claim of advantage lasts until the next classical algorithm., Moving to post-quantum cryptography cannot wait for the machine.]
    queries: [quantum computing, qubit, quantum error correction, post-quantum cryptography, quantum network, quantum advantage]
    terms: quantum, qubit, entanglement, IonQ, D-Wave, Quantinuum, Rigetti
    feeds: ["https://rss.arxiv.org/rss/quant-ph"]
  - names: [Life sciences, biology]
    beats: [Genes and gene editing, Cells and proteins, The brain and neurons, Evolution and microbes]
    positions: [A result in mice is a result in mice., Shared data advances biology faster than patents do., Few traits have a single gene.]
    queries: [gene editing, genome study, protein structure, neuroscience, microbiome, evolution]
    terms: gene, genetic, genome, DNA, RNA, CRISPR, protein, enzyme, stem cell, cell, neuron, brain, bacteria, microbe, microbiome, evolution, biologist
    feeds: ["https://phys.org/rss-feed/biology-news/", "https://rss.arxiv.org/rss/q-bio"]
    specialities:
      Neuroscience, brain science: neuroscience, neuroscientist, brain, neuron, cognitive, dementia, Alzheimer
      Genetics, genomics, gene editing: gene, genetic, genome, DNA, CRISPR, mutation, gene therapy
  - names: [Archaeology, ancient history]
    beats: [Archaeological excavations, Human origins and ancient DNA, Fossils and dinosaurs, Heritage and looted antiquities]
    positions: [The dating matters more than the find., One skeleton rarely rewrites history., Looted objects should go home.]
    queries: [archaeologists discover, ancient DNA, fossil, excavation, Neanderthal, antiquities]
    terms: archaeologist, archaeology, archaeological, excavation, ancient, fossil, dinosaur, Neanderthal, hominin, prehistoric, Bronze Age, Iron Age, Stone Age, tomb, artifact, shipwreck, paleontologist
