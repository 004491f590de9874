/// Starts profiling, serves it at `address` for as long as the result is kept, and prints how to connect.
/// If the address is taken it warns, and the program runs on without.
pub fn serve_profile(address: std::net::SocketAddr) -> Option<puffin_http::Server> {
    let server = puffin_http::Server::new(&address.to_string());
    let server = server.inspect_err(|error| log::warn!("cannot serve the profiler on {address}: {error:#}")).ok()?;
    puffin::set_scopes_on(true);
    eprintln!("Profiling. Connect with: puffin_viewer --url {address}");
    Some(server)
}
