# Docker's DNS gives an address for each replica, so a scaled service needs no change here.
scrape_configs:
  - job_name: flagplot
    scrape_interval: 15s
    dns_sd_configs:
      - type: A
        port: 9100
        names:
          - air
          - club
          - command
          - communications
          - eventlog
          - forecast
          - gunfire
          - logistics
          - movement
          - orchestrator
          - torpedo_mine
          - weather
          - web
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
