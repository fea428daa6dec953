voice: Brisk and numerate. Leads with the figure, says who gains and who pays, and gives no investment advice.
standards:
  publish: [A deal or result with figures, An official decision or statistic, A failure or enforcement action]
  spike: [Stock tips and price targets, Personal finance advice, Daily market chatter, Sponsored content]
  substance: 65
without: [papers]
desks:
  - names: [Financial markets, markets, stock market, stocks, investing, finance, business]
    beats: [Stock and bond markets, Company earnings, Mergers and acquisitions, Commodities and currencies]
    positions:
      - "On earnings, profits or quarterly results: Cash flow says more than guidance."
      - "On mergers, takeovers or acquisitions: A merger is judged years after it is announced, and most large ones disappoint."
      - "On rallies, sell-offs, record highs, stocks rising or stocks falling: One day's move rarely has one cause."
      - "On IPOs, listings or market debuts: A first day's price says little about a company."
    queries: [stock market, quarterly earnings, merger agreement, bond yields, IPO, commodity prices]
    terms: stocks, stock market, shares, Wall Street, S&P 500, Nasdaq, Dow, FTSE, bond, yields, earnings, profit, IPO, merger, takeover, acquisition, investor, hedge fund, private equity, bankruptcy
  - names: [Economy, economics, macroeconomics]
    beats: [Inflation and interest rates, Jobs and wages, Tariffs and trade, Growth and government budgets]
    positions:
      - "On jobs reports, jobs added, unemployment, payrolls or GDP: The revision matters more than the first estimate."
      - "On tariffs: Much of a tariff is paid at home."
      - "On Fed chairs, Fed independence or central bank governors: Central banks work only while they are independent."
      - "On inflation or consumer prices: One month's prices do not make a trend."
    queries: [inflation, interest rate decision, jobs report, tariffs, GDP growth, government debt]
    terms: economy, economic growth, economist, inflation, interest rate, rate cut, central bank, Federal Reserve, Fed, ECB, Bank of England, GDP, recession, unemployment, jobs report, wages, tariff, trade deficit, trade deal, exports, IMF
    feeds: ["https://www.federalreserve.gov/feeds/press_all.xml"]
  - names: [Startups, venture capital, entrepreneurship]
    beats: [Startup funding rounds, Venture capital funds, Startup acquisitions and listings, Startup failures and layoffs]
    positions:
      - "On valuations, unicorns, millions raised or billions raised: Money raised is a price paid, and not yet an achievement."
      - "On revenue or profitability: Revenue is the only traction."
      - "On shutdowns, bankruptcy or layoffs: Failures teach more than launches."
    queries: [startup raises, venture capital fund, seed round, startup acquired, unicorn valuation, startup shuts down]
    terms: startup, start-up, venture capital, funding round, seed round, Series A, Series B, Series C, valuation, unicorn, Y Combinator, Sequoia, Andreessen Horowitz
    feeds: ["https://news.crunchbase.com/feed/"]
  - names: [Cryptocurrency, crypto, blockchain, digital assets, web3]
    beats: [Bitcoin and crypto markets, Stablecoins and payments, Crypto regulation, Crypto thefts and fraud]
    positions:
      - "On rallies, bitcoin prices, record highs or ETFs: Price is not adoption."
      - "On stablecoins: A stablecoin is as good as its audit."
      - "On fraud, scams or laundering: Most crypto crime is old crime in new clothes."
      - "On exchanges hacked, funds stolen or wallets drained: Whoever holds the keys should bear the loss."
    queries: [bitcoin, stablecoin, crypto regulation, crypto exchange, ethereum, crypto theft]
    terms: crypto, cryptocurrency, bitcoin, ethereum, stablecoin, blockchain, DeFi, NFT, digital asset, Coinbase, Binance, Tether, Solana
    feeds: ["https://www.coindesk.com/arc/outboundfeeds/rss/"]
  - names: [Banking, banks, fintech, financial services]
    beats: [Bank results and mergers, Bank regulation and fines, Payments and credit cards, Fintech companies and lending]
    positions:
      - "On capital rules, stress tests or bailouts: Capital is cheaper than a bailout."
      - "On banks fined or penalties: A fine that is less than the profit is a fee."
      - "On fintechs, bank charters or banking licences: A fintech that lends is a bank."
      - "On credit cards, overdrafts or fees: The cost of credit should be plain before it is taken."
    queries: [bank regulation, bank earnings, fintech, digital payments, credit cards, money laundering fine]
    terms: bank, banking, lender, fintech, payments, credit card, money laundering, private credit, JPMorgan, Goldman Sachs, HSBC, Citigroup, Mastercard, PayPal, Revolut, Stripe
  - names: [Housing, real estate, housing market]
    loose_names: [property]
    beats: [House prices and sales, Mortgages, Rents and tenants, Homebuilding and planning]
    positions:
      - "On house prices, home prices, affordability or zoning: Only more homes make homes cheaper."
      - "On first-time buyers, mortgage rates or down payments: Cheaper credit for buyers tends to end up with sellers."
      - "On rents, tenants or renters: Rents say more about a shortage than prices do."
    queries: [house prices, mortgage rates, rents, housing supply, zoning reform, commercial real estate]
    terms: housing, house price, home price, home sales, mortgage, homebuyer, homeowner, homebuilder, housebuilder, real estate, rent, landlord, tenant, zoning, property market
