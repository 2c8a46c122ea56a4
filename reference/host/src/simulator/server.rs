//! Starting and stopping, connections, and the periodic save.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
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

use super::config::Config;
use super::device::{Device, blocking};
use super::notices::Notices;
use super::pet::Pet;
use super::routes;
use super::storage::FolderLock;

/// Further clients wait in the system's queue. Below the 256 files that macOS lets a process open.
const MAX_CONNECTIONS: usize = 200;
/// How long a client may take to send a request's head, or go without reading its reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEAD_BYTES: usize = 64 << 10;
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Why a simulator did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The list of pets is empty.
    #[error("there is no pet to show")]
    NoPet,
    /// Another simulator has this data folder.
    #[error("another simulator is using the data folder {}", .0.display())]
    FolderInUse(PathBuf),
    /// The address is taken or not allowed.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
}

/// A simulator that has its port and its worlds, and is ready to serve.
pub struct Simulator {
    device: Arc<Device>,
    listener: std::net::TcpListener,
    address: SocketAddr,
}

impl Simulator {
    /// Listens on `address` and resumes each pet's world.
    ///
    /// `notify` is told, now and later, what the user should know: drift, a save that does not
    /// load, a folder that cannot be written. None of those stops the simulator.
    ///
    /// # Errors
    /// See [`StartError`].
    pub fn bind(
        address: SocketAddr,
        pets: Vec<Pet>,
        config: Config,
        notify: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        if pets.is_empty() {
            return Err(StartError::NoPet);
        }
        let mut folder = None;
        if let Some(data) = &config.data {
            // Any other failure is tried again by each save, and becomes a notice.
            let locked = folder
                .insert(FolderLock::new(data.join("worlds")))
                .acquire();
            if locked.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
                return Err(StartError::FolderInUse(data.clone()));
            }
        }
        let cannot_listen = |error| StartError::Listen(address, error);
        let listener = std::net::TcpListener::bind(address).map_err(cannot_listen)?;
        Ok(Self {
            address: listener.local_addr().map_err(cannot_listen)?,
            device: Arc::new(Device::new(pets, config, folder, Notices::new(notify))),
            listener,
        })
    }

    /// The address that it got, which tells the port when 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a client on this computer finds it, without a slash at the end.
    pub fn url(&self) -> String {
        match self.address.ip().is_unspecified() {
            true => format!("http://localhost:{}", self.address.port()),
            false => format!("http://{}", self.address),
        }
    }

    /// The pets, each with an id of its own.
    pub fn pets(&self) -> &[Pet] {
        &self.device.pets
    }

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
                // A failure has become a notice.
                let _ = blocking(device.clone(), |device| device.worlds().autosave()).await;
            }
            io::Result::Ok(())
        })?;
        drop(runtime);
        device.worlds().close().map_err(io::Error::other)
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

async fn accept(listener: TcpListener, router: Router) {
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(permit) = permits.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The client has left already, or the process is out of files for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            // A connection that fails is its client's business alone.
            let _ = serve_connection(stream, router).await;
            drop(permit);
        });
    }
}

async fn serve_connection(stream: TcpStream, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(CLIENT_TIMEOUT));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(CLIENT_TIMEOUT)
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

/// Ctrl-C, Ctrl-Break, or the closing of the console's window.
#[cfg(windows)]
fn signal() -> io::Result<impl Future> {
    use std::task::Poll;
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (mut interrupt, mut quit, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(std::future::poll_fn(move |context| {
        let polls = [
            interrupt.poll_recv(context),
            quit.poll_recv(context),
            close.poll_recv(context),
        ];
        let caught = polls.into_iter().find(Poll::is_ready);
        caught.unwrap_or(Poll::Pending)
    }))
}
