FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# SQLite, the font and the TLS roots are inside the binary, so it needs only the C library.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin oddsmith \
    && install -d -m 700 -o oddsmith -g oddsmith /data
COPY --from=build /out/bin/oddsmith /usr/local/bin/oddsmith
COPY LICENSE docs/font-license.txt /usr/share/doc/oddsmith/
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/oddsmith.db
ENTRYPOINT ["oddsmith"]
