# promtool test rules infra/alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: a well wire raises nothing, even with one gateway cut off
    interval: 1m
    input_series:
      - { series: 'nightdesk_part_up{part="log",pod="a"}', values: 1x400 }
      - { series: 'nightdesk_part_up{part="log",pod="b"}', values: 0x400 }
      - { series: 'nightdesk_part_up{part="projector"}', values: 1x400 }
      - { series: 'nightdesk_service_up{service="writer"}', values: 1x400 }
      - { series: 'nightdesk_queued_agents{service="writer"}', values: 0 900 900 0x397 }
      - { series: nightdesk_projector_lag_messages, values: 3x400 }
      - { series: nightdesk_silent_agents, values: 0x400 }
      - { series: nightdesk_unreadable_messages, values: 2x400 }
      - { series: 'nightdesk_sources{state="ok"}', values: 20x400 }
      - { series: 'nightdesk_model_budget_used_ratio{model="m"}', values: 0.4x400 }
      - { series: 'nightdesk_failing_deliveries{destination="team"}', values: 0x360 1x40 }
    promql_expr_test:
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 390m, exp_samples: [] }
  - name: silence, lag, dead sources, a spent budget and a failing delivery each fire
    interval: 1m
    input_series:
      - { series: 'nightdesk_part_up{part="log"}', values: 1x400 }
      - { series: 'nightdesk_service_up{service="writer"}', values: 0x400 }
      - { series: nightdesk_silent_agents, values: 2x400 }
      - { series: nightdesk_projector_lag_messages, values: 900x400 }
      - { series: nightdesk_sources_down, values: 1x400 }
      - { series: 'nightdesk_sources{state="failing"}', values: 20x400 }
      - { series: 'nightdesk_model_budget_used_ratio{model="m"}', values: 0.95x400 }
      - { series: 'nightdesk_failing_deliveries{destination="team"}', values: 1x400 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 390m
        exp_samples:
          - { labels: '{alertname="NightdeskServiceDown"}', value: 1 }
          - { labels: '{alertname="NightdeskAgentsSilent"}', value: 1 }
          - { labels: '{alertname="NightdeskProjectorLagging"}', value: 1 }
          - { labels: '{alertname="NightdeskNoSourceAnswers"}', value: 1 }
          - { labels: '{alertname="NightdeskSourcesDead"}', value: 1 }
          - { labels: '{alertname="NightdeskBudgetSpent"}', value: 1 }
          - { labels: '{alertname="NightdeskDeliveryFailing"}', value: 1 }
