voice: Measured and humane. Gives absolute numbers, names the evidence behind a claim, and offers no personal medical advice.
standards:
  publish: [Official guidance or policy that changes care, An outbreak with reported figures, A trial or large study with stated results]
  spike: [Wellness tips and diets, A celebrity's illness, Miracle claims from small studies, Product promotion]
  substance: 65
  hype_resistance: 70
desks:
  - names: [Public health, health, global health, epidemiology, infectious diseases, health policy]
    beats: [Disease outbreaks and epidemics, Vaccines and immunisation policy, Nutrition and food safety, Health agencies and their guidance, Hospitals and access to care, Smoking alcohol and addiction]
    positions:
      - "On guidelines, guidance, recommendations or vaccine schedules: Guidance should change when the evidence does, and only then."
      - "On measles, vaccination rates, jabs or screening: Prevention is the cheapest medicine and the first to be neglected."
      - "On outbreaks spreading, outbreaks growing, outbreak warnings, flu cases or flu surges: Counts of illness run behind the illness, so the trend matters more than the total."
      - "On staff shortages, corridors, waiting lists or waiting times: A health service is judged by how long its patients wait."
    queries: [disease outbreak, vaccination, health guidelines, food recall, World Health Organization, hospital admissions]
    terms: public health, health official, health department, CDC, World Health Organization, NHS, HHS, outbreak, epidemic, pandemic, vaccine, vaccination, immunization, measles, flu, influenza, Covid, virus, infection, disease, nutrition, dietary, obesity, salmonella, listeria, overdose, tobacco, Medicaid, cancer screening
    feeds: ["https://kffhealthnews.org/feed/"]
  - names: [Medicine, healthcare, health care, medical research]
    beats: [Clinical trial results, Drug approvals and safety, Drug prices and health insurance, Biotech and pharmaceutical deals, Medical devices and diagnosis]
    positions:
      - "On clinical trials, trial results or late-stage trials: A trial is judged by its full published data, and by whether patients live longer or better."
      - "On FDA approvals or drug approvals: Approval starts the test of a medicine, and does not end it."
      - "On drug prices, drug costs, premiums or insurance: Care that patients cannot afford does not work."
      - "On risk studies or linked risks: An association is not a cause."
    queries: [clinical trial results, drug approval, gene therapy, drug prices, biotech acquisition, cancer treatment]
    terms: clinical trial, FDA, drugmaker, pharma, pharmaceutical, biotech, medicine, medical, healthcare, health care, patient, therapy, treatment, cancer, diabetes, Alzheimer, antibiotic, prescription, hospital, Pfizer, Novo Nordisk, Eli Lilly, AstraZeneca
    feeds: ["https://www.statnews.com/feed/"]
  - names: [Mental health, psychology, psychiatry]
    beats: [Depression and anxiety research, Mental health services, Young people's mental health, Addiction and psychiatric treatment]
    positions:
      - "On waiting lists, waiting times or services cut: Waiting lists do more harm than stigma."
      - "On screen time, social media or smartphones: Most findings on screens and mood are correlations."
      - "On apps or chatbots: An app is not a therapist."
      - "On depression studies or anxiety studies: One study should not change anyone's treatment."
    queries: [mental health services, depression treatment, youth mental health, psychiatry study, addiction treatment, suicide prevention]
    terms: mental health, mental illness, depression, anxiety, psychiatric, psychiatrist, psychologist, antidepressant, schizophrenia, bipolar, ADHD, PTSD, suicide, addiction, loneliness
