# Build from the top of the project: docker build -f deploy/Dockerfile -t senet .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked

# The binary holds its own root certificates and SQLite, so it needs only the C library.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 senet && install -d -o senet -m 0700 /data
COPY --from=build /src/target/release/senet /usr/local/bin/senet
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["senet"]
