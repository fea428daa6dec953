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
    positions:
      - "On rollouts, launch dates, launch windows or launch delays: A launch date is a hope until the vehicle has left the pad."
      - "On spacewalks, crews returning, medical issues or evacuations: Crew safety outranks any schedule."
      - "On rovers, space probes, landers, Hubble or Webb: Robotic missions return the most science for the money."
      - "On constellations, debris or Starlink: Low orbit is shared ground, and those who fill it should answer for keeping it clear."
      - "On budgets, layoffs or funding cuts: A space programme is what its budget says, whatever its speeches say."
    queries: [rocket launch, space station, lunar mission, Mars mission, space agency budget, satellite constellation]
    terms: NASA, ESA, ISRO, JAXA, SpaceX, Blue Origin, Rocket Lab, Starship, Artemis, astronaut, spacecraft, spaceflight, spacewalk, space station, ISS, space, rocket, orbit, satellite, lunar, moon, Mars, rover, asteroid, space telescope
    feeds: ["https://spacenews.com/feed/", "https://www.nasa.gov/feed/"]
  - names: [Astronomy, astrophysics]
    beats: [Exoplanets and the solar system, Stars and supernovae, Black holes and galaxies, Dark matter and cosmology, Telescopes and observatories]
    positions:
      - "On biosignatures, habitability or alien life: A sign of life needs a second instrument."
      - "On surveys, catalogues or observatories: Patient surveys find more than spectacular images do."
      - "On dark matter, dark energy or cosmology: Tension in the data is more often error than new physics."
      - "On candidates, hints or possible detections: A detection is provisional until another team repeats it."
    queries: [exoplanet, black hole, galaxy formation, dark matter, supernova, telescope observation]
    terms: astronomer, astronomy, astrophysics, exoplanet, galaxy, black hole, supernova, dark matter, dark energy, telescope, Hubble, Webb, JWST, comet, asteroid, nebula, pulsar, neutron star, cosmic, Milky Way, solar system, Jupiter, Saturn, stellar
    feeds: ["https://rss.arxiv.org/rss/astro-ph", "https://phys.org/rss-feed/space-news/astronomy/"]
  - names: [Physics]
    beats: [Particle physics experiments, Superconductors and new materials, Fusion and plasma physics, Lasers and quantum optics]
    positions:
      - "On anomalies, hints, superconductors or new particles: A result is not a discovery before it is replicated."
      - "On detectors, colliders, microscopes or atomic clocks: Better instruments move physics more than new theories do."
      - "On fusion, tokamaks or stellarators: Fusion's gain should be counted from the wall socket."
    queries: [particle physics, superconductor, nuclear fusion, neutrino, condensed matter, photonics]
    terms: physicist, physics, particle, neutrino, collider, CERN, superconductor, superconductivity, fusion, plasma, photon, laser, quantum, graphene, magnetism, electron, atom
    feeds: ["https://phys.org/rss-feed/physics-news/"]
  - names: [Quantum computing, quantum technology, quantum computers, quantum]
    beats: [Qubits and quantum processors, Quantum error correction, Quantum networks and post-quantum cryptography, Quantum computing companies]
    positions:
      - "On qubits or error correction: Logical qubits count for more than physical ones."
      - "On advantage, supremacy or speedups: A claim of advantage lasts until the next classical algorithm."
      - "On cryptography or encryption: Moving to post-quantum cryptography cannot wait for the machine."
    queries: [quantum computing, qubit, quantum error correction, post-quantum cryptography, quantum network, quantum advantage]
    terms: quantum, qubit, entanglement, IonQ, D-Wave, Quantinuum, Rigetti
    feeds: ["https://rss.arxiv.org/rss/quant-ph"]
  - names: [Life sciences, biology]
    beats: [Genes and gene editing, Cells and proteins, The brain and neurons, Evolution and microbes]
    positions:
      - "On mice or rats: A result in mice is a result in mice."
      - "On atlases, databases or biobanks: Shared data advances biology faster than patents do."
      - "On genes linked, genetic risk or genetic variants: Few traits have a single gene."
      - "On CRISPR, gene editing or gene therapy: An edit is judged by what else it changes."
    queries: [gene editing, genome study, protein structure, neuroscience, microbiome, evolution]
    terms: gene, genetic, genome, DNA, RNA, CRISPR, protein, enzyme, stem cell, cell, neuron, brain, bacteria, microbe, microbiome, evolution, biologist
    feeds: ["https://phys.org/rss-feed/biology-news/", "https://rss.arxiv.org/rss/q-bio"]
  - names: [Archaeology, ancient history]
    beats: [Archaeological excavations, Human origins and ancient DNA, Fossils and dinosaurs, Heritage and looted antiquities]
    positions:
      - "On oldest finds or earliest finds: The dating matters more than the find."
      - "On skeletons, skulls, fossils or hominins: One specimen rarely rewrites history."
      - "On looting, repatriation or stolen antiquities: Looted objects should go home."
      - "On tombs, excavations or hoards: An object tells little without the ground in which it lay."
    queries: [archaeologists discover, ancient DNA, fossil, excavation, Neanderthal, antiquities]
    terms: archaeologist, archaeology, archaeological, excavation, ancient, fossil, dinosaur, Neanderthal, hominin, prehistoric, Bronze Age, Iron Age, Stone Age, tomb, artifact, shipwreck, paleontologist
