# Build from the top of the project: docker build -f deploy/Dockerfile -t senet .

# It needs Rust, a C compiler, and glibc 2.34 or later, which can look up names when it is linked statically.
ARG BUILDER=rust:1.95-bookworm

FROM $BUILDER AS build
WORKDIR /src
COPY . .
RUN cargo rustc --release --locked --bin senet -- -C target-feature=+crt-static
RUN mkdir -p /image/usr/local/bin && cp target/release/senet /image/usr/local/bin \
    && install -d -o 10001 -m 0700 /image/data

# The binary holds its own root certificates, time zones and SQLite, so the image needs nothing else.
FROM scratch
COPY --from=build /image /
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/senet"]
