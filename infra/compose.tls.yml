# Added to docker-compose.yml, this serves both public ports by TLS. docs/operators.md says how.
x-tls: &tls
  environment:
    FLAGPLOT_TLS_CERTIFICATE: /tls/fullchain.pem
    FLAGPLOT_TLS_KEY: /tls/privkey.pem
  volumes:
    - ${TLS_FOLDER:?set it in .env}:/tls:ro

services:
  club: *tls
  web: *tls
