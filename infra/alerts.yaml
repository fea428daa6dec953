# Every gateway reports the whole wire, so `max` and `min` fold the replicas into one alert.
groups:
  - name: nightdesk
    rules:
      - alert: NightdeskUnwatched
        expr: absent(nightdesk_part_up)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No gateway is being scraped, so no other alert can fire.
      - alert: NightdeskServerDown
        expr: max by (part) (nightdesk_part_up{part=~"log|redis"}) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "No gateway can reach {{ $labels.part }}."
      - alert: NightdeskServiceDown
        expr: max by (service) (nightdesk_service_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.service }} is failing or unheard. See `services` in /api/health."
      - alert: NightdeskAgentsSilent
        expr: max(nightdesk_silent_agents) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} agents should have filed. `nightdesk status` gives each cause."
      - alert: NightdeskAgentsParked
        expr: max by (service) (nightdesk_parked_agents) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} keeps failing for {{ $value }} agents."
      - alert: NightdeskMessageSetAside
        expr: max(delta(nightdesk_unreadable_messages[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: A message in the log cannot be read. See `unreadable` in /api/health.
      - alert: NightdeskProjectorLagging
        expr: max(nightdesk_projector_lag_messages) > 500 or max(nightdesk_part_up{part="projector"}) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Redis is behind the log, so pages answer 503.
      - alert: NightdeskServiceLagging
        expr: max by (service) (nightdesk_queued_agents) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "Agents have queued for {{ $labels.service }} for a whole cycle."
      - alert: NightdeskNoSourceAnswers
        expr: max(nightdesk_sources_down) == 1
        for: 30m
        labels: { severity: critical }
        annotations:
          summary: No source is answering, so nothing new can be filed.
      - alert: NightdeskSourcesDead
        expr: max by (state) (nightdesk_sources{state!="ok"}) > 0
        for: 6h
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} sources are {{ $labels.state }}. `nightdesk doctor` names them."
      - alert: NightdeskDeliveryFailing
        expr: max by (destination) (nightdesk_failing_deliveries) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} posts wait for {{ $labels.destination }}. `nightdesk deliver list` says why."
      - alert: NightdeskBudgetSpent
        expr: max by (model) (nightdesk_model_budget_used_ratio) > 0.9
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.model }} has all but spent its daily budget."
      - alert: NightdeskModelFailing
        expr: max by (model) (nightdesk_model_troubled) == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.model }} is failing. `nightdesk doctor` says why."
