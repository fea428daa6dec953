# From the repository's root: docker build -f infra/Dockerfile -t nightdesk:0.1.0 .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY nightdesk nightdesk
COPY services services
COPY shared shared
COPY infra/keep_model.py ./
RUN python -m venv /opt/nightdesk \
 && /opt/nightdesk/bin/pip install --no-cache-dir --constraint constraints.txt . \
 && /opt/nightdesk/bin/python keep_model.py /opt/model

FROM python:3.11-slim-bookworm
COPY --from=build /opt/nightdesk /opt/nightdesk
COPY --from=build /opt/model /opt/model
# Some libraries look the user up by number, and fail if it has no name.
RUN useradd --uid 10001 --no-create-home nightdesk
ENV PATH=/opt/nightdesk/bin:$PATH
ENV NIGHTDESK_EMBEDDING_MODEL=/opt/model
ENV NIGHTDESK_LOG_FORMAT=json
ENV NIGHTDESK_PROBE_HOST=0.0.0.0
ENV NIGHTDESK_PROBE_PORT=9090
USER 10001:10001
EXPOSE 8000 9090
ENTRYPOINT ["nightdesk"]
