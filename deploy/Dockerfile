# From the repository's root: docker build -f deploy/Dockerfile -t warcourt .
FROM python:3.13-trixie AS build
WORKDIR /source
COPY . .
# Fail rather than fall back to the slow, uncompiled engine.
ENV WARCOURT_BUILD=compiled
RUN python -m venv /opt/warcourt \
    && /opt/warcourt/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim-trixie
RUN useradd --system --uid 10001 --home-dir /data --create-home warcourt
COPY --from=build /opt/warcourt /opt/warcourt
ENV PATH=/opt/warcourt/bin:$PATH \
    WARCOURT_HOST=0.0.0.0 \
    WARCOURT_PORT=8765 \
    WARCOURT_DATABASE=sqlite:////data/warcourt.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=15s --timeout=12s --start-period=60s CMD ["python", "-c", \
    "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/api/health' % os.environ['WARCOURT_PORT'])"]
ENTRYPOINT ["warcourt"]
CMD ["serve"]
