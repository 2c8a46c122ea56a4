//! Connections, signals and the periodic save.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::{Semaphore, oneshot};
use tokio_io_timeout::TimeoutWriter;

use super::{Device, Simulator, routes};

/// Further clients wait in the system's queue. Below the 256 files that macOS lets a process open.
const MAX_CONNECTIONS: usize = 200;
/// How long a client may take to send a request's head, or go without reading its reply.
const PATIENCE: Duration = Duration::from_secs(10);
const MAX_HEAD_BYTES: usize = 64 << 10;
const SAVE_EVERY: Duration = Duration::from_secs(5);

impl Simulator {
    /// Serves until the process is interrupted or asked to end, and then saves.
    ///
    /// `ready` is called once those signals are caught.
    ///
    /// # Errors
    /// When the system lacks the resources to start, or the last save fails.
    pub fn run(self, ready: impl FnOnce(&Self)) -> io::Result<()> {
        let runtime = new_runtime()?;
        let signal = runtime.block_on(async { signal() })?;
        ready(&self);
        self.serve(runtime, signal)
    }

    /// Serves on a thread of its own, until the result is dropped.
    ///
    /// # Errors
    /// When the system lacks the resources to start.
    pub fn spawn(self) -> io::Result<Running> {
        let (runtime, url) = (new_runtime()?, self.url());
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || self.serve(runtime, stopped))?;
        Ok(Running {
            url,
            thread: Some((stop, thread)),
        })
    }

    fn serve(self, runtime: Runtime, stop: impl Future) -> io::Result<()> {
        let Self {
            device, listener, ..
        } = self;
        listener.set_nonblocking(true)?;
        runtime.block_on(async {
            tokio::spawn(accept(
                TcpListener::from_std(listener)?,
                routes::router(device.clone()),
            ));
            let mut stop = pin!(stop);
            while tokio::time::timeout(SAVE_EVERY, &mut stop).await.is_err() {
                routes::aside(device.clone(), save_present_tick).await;
            }
            io::Result::Ok(())
        })?;
        drop(runtime);
        save_present_tick(&device);
        match device.keeper.is_failing() {
            true => Err(io::Error::other("the pets' last changes were not saved")),
            false => Ok(()),
        }
    }
}

/// A simulator on its own thread. Dropping it stops the simulator, and waits for its last save.
#[derive(Debug)]
pub struct Running {
    url: String,
    thread: Option<(oneshot::Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Running {
    /// As [`Simulator::url`].
    pub fn url(&self) -> &str {
        &self.url
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            // A failure to save has gone to `notify`.
            let _ = thread.join();
        }
    }
}

fn new_runtime() -> io::Result<Runtime> {
    runtime::Builder::new_current_thread()
        .max_blocking_threads(8)
        .enable_all()
        .build()
}

fn save_present_tick(device: &Device) {
    {
        let mut live = device.live();
        let showing = live.showing();
        live.mark_changed(showing);
    }
    device.save();
}

async fn accept(listener: TcpListener, router: Router) {
    let seats = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(seat) = seats.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The client has left already, or the process is out of files for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            // A connection that fails is its client's business alone.
            let _ = converse(stream, router).await;
            drop(seat);
        });
    }
}

async fn converse(stream: TcpStream, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true);
    let connection = http.serve_connection(
        TokioIo::new(Box::pin(stream)),
        TowerToHyperService::new(router),
    );
    connection.await.map_err(io::Error::other)
}

#[cfg(unix)]
fn signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(std::future::poll_fn(move |context| {
        match interrupt.poll_recv(context) {
            std::task::Poll::Pending => terminate.poll_recv(context),
            caught => caught,
        }
    }))
}

#[cfg(not(unix))]
fn signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
