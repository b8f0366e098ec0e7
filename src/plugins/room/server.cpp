#include "server.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <map>
#include <thread>
#include <utility> // which Boost 1.74 needs, and does not include

namespace memorygame {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;
using Error = beast::error_code;
using Request = http::request<http::empty_body>;

/// Counts events in each second.
class Rate {
public:
    [[nodiscard]] bool exceeds(int most) {
        if (const auto now = std::chrono::steady_clock::now(); now - m_since >= 1s) {
            m_since = now;
            m_count = 0;
        }
        return ++m_count > most;
    }

private:
    std::chrono::steady_clock::time_point m_since;
    int m_count = 0;
};

class Line;

/// What the connections share. Only the server's thread uses it.
struct Site {
    struct Visitor {
        int connections = 0;
        Rate arrivals;
    };

    std::string host;
    RoomServer::Listener listener;
    ServedFiles files;
    std::map<Connection, std::weak_ptr<Line>> lines;
    Connection lastLine = 0;
    std::map<asio::ip::address, Visitor> visitors;
    int connections = 0;
};

/// Counts one connection against the limits, for as long as it lives.
class Ticket {
public:
    Ticket(Site& site, const asio::ip::address& address) : m_site(site), m_address(address) {
        ++m_site.connections;
        ++m_site.visitors[m_address].connections;
    }
    ~Ticket() {
        --m_site.connections;
        --m_site.visitors[m_address].connections;
    }
    Q_DISABLE_COPY_MOVE(Ticket)

    [[nodiscard]] bool isPastALimit() const {
        Site::Visitor& visitor = m_site.visitors[m_address];
        return visitor.arrivals.exceeds(RoomServer::mostNewConnectionsASecond) ||
               visitor.connections > RoomServer::mostConnectionsFromOneAddress ||
               m_site.connections > RoomServer::mostConnections;
    }
    [[nodiscard]] QString address() const { return QString::fromStdString(m_address.to_string()); }

private:
    Site& m_site;
    asio::ip::address m_address;
};

/// One device's WebSocket. It lives for as long as a read or a write is under way.
class Line : public std::enable_shared_from_this<Line> {
public:
    Line(Site& site, tcp::socket socket, std::unique_ptr<Ticket> ticket)
        : m_site(site), m_id(++site.lastLine), m_socket(std::move(socket)), m_ticket(std::move(ticket)) {
        m_socket.read_message_max(RoomServer::mostMessageBytes);
        m_socket.auto_fragment(false);
        m_socket.set_option(beast::websocket::stream_base::timeout{RoomServer::longestSilence,
                                                                   RoomServer::longestSilence, false});
        m_socket.control_callback([this](auto, auto) { (void)keepsToTheRate(); });
    }

    void accept(const Request& request, const QString& page) {
        m_socket.async_accept(request, [this, self = shared_from_this(), page](Error error) {
            if (error)
                return;
            m_site.lines[m_id] = self;
            m_site.listener.opened(m_id, page, m_ticket->address());
            read();
        });
    }

    void send(const QByteArray& message) {
        if (m_unsent.size() >= RoomServer::mostUnsentMessages)
            return drop();
        m_unsent.push_back(message);
        if (m_unsent.size() == 1)
            write();
    }

private:
    void drop() {
        Error ignored;
        m_socket.next_layer().close(ignored);
    }

    [[nodiscard]] bool keepsToTheRate() {
        if (m_rate.exceeds(RoomServer::mostMessagesASecond))
            drop();
        return m_socket.next_layer().is_open();
    }

    void read() {
        m_socket.async_read(m_message, [this, self = shared_from_this()](Error error, std::size_t size) {
            if (error || !keepsToTheRate()) {
                drop();
                m_site.lines.erase(m_id);
                m_site.listener.closed(m_id);
                return;
            }
            m_site.listener.received(
                m_id, QByteArray(static_cast<const char*>(m_message.cdata().data()), static_cast<int>(size)));
            m_message.clear();
            read();
        });
    }

    void write() {
        m_socket.async_write(asio::buffer(m_unsent.front().constData(), m_unsent.front().size()),
                             [this, self = shared_from_this()](Error error, std::size_t) {
                                 m_unsent.pop_front();
                                 if (!error && !m_unsent.empty())
                                     write();
                             });
    }

    Site& m_site;
    Connection m_id;
    beast::websocket::stream<tcp::socket, false> m_socket;
    std::unique_ptr<Ticket> m_ticket;
    beast::flat_buffer m_message;
    std::deque<QByteArray> m_unsent;
    Rate m_rate;
};

/// One request and its answer, after which the connection closes or becomes a Line.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(Site& site, tcp::socket socket, std::unique_ptr<Ticket> ticket)
        : m_site(site), m_stream(std::move(socket)), m_ticket(std::move(ticket)) {
        m_parser.header_limit(RoomServer::mostHeaderBytes);
    }

    void read() {
        m_stream.expires_after(RoomServer::longestSilence);
        http::async_read_header(m_stream, m_buffer, m_parser,
                                [this, self = shared_from_this()](Error error, std::size_t) {
                                    if (error)
                                        reply(http::status::bad_request);
                                    else
                                        route(m_parser.get());
                                });
    }

private:
    /// A page of another site names that site as its origin, or else as the host, if its name has been made
    /// to lead here.
    [[nodiscard]] bool isForeign(const Request& request) const {
        const bool hasOrigin =
            request.count(http::field::origin) > 0 || beast::websocket::is_upgrade(request);
        return request[http::field::host] != m_site.host ||
               (hasOrigin && request[http::field::origin] != "http://" + m_site.host);
    }

    void route(const Request& request) {
        const QString target = QString::fromStdString(std::string(request.target()));
        const bool isUpgrade = beast::websocket::is_upgrade(request);
        if (isForeign(request))
            reply(http::status::forbidden);
        else if (request.method() != http::verb::get || !m_parser.is_done())
            reply(http::status::method_not_allowed);
        else if (!m_site.files.contains(target) || (isUpgrade && !m_site.files.value(target).isPage))
            reply(http::status::not_found, m_site.files.value({}));
        else if (isUpgrade)
            std::make_shared<Line>(m_site, m_stream.release_socket(), std::move(m_ticket))
                ->accept(request, target);
        else
            reply(http::status::ok, m_site.files.value(target));
    }

    void reply(http::status status, const ServedFile& file = {"text/plain"}) {
        m_body = file.bytes;
        m_response.result(status);
        m_response.keep_alive(false);
        m_response.set(http::field::content_type, file.type.toStdString());
        const bool isMedia = status == http::status::ok && !file.isPage;
        m_response.set(http::field::cache_control, isMedia ? "private, max-age=3600" : "no-store");
        m_response.set("Cross-Origin-Resource-Policy", "same-origin");
        m_response.set("Referrer-Policy", "same-origin");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.set("X-Frame-Options", "DENY");
        m_response.body() = {m_body.constData(), static_cast<std::size_t>(m_body.size())};
        m_response.prepare_payload();
        m_stream.expires_after(RoomServer::longestDownload);
        http::async_write(m_stream, m_response, [self = shared_from_this()](Error, std::size_t) {});
    }

    Site& m_site;
    beast::tcp_stream m_stream;
    std::unique_ptr<Ticket> m_ticket;
    beast::flat_buffer m_buffer;
    http::request_parser<http::empty_body> m_parser;
    QByteArray m_body;
    http::response<http::span_body<const char>> m_response;
};

class Server : public RoomServer {
public:
    /// Throws if it cannot listen.
    Server(const tcp::endpoint& place, const Listener& listener) : m_site{.listener = listener} {
        m_acceptor.open(place.protocol());
#ifndef Q_OS_WIN // where it would let another program take the port over
        m_acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
        m_acceptor.bind(place);
        m_acceptor.listen();
        const std::string address = place.address().to_string();
        m_site.host = place.address().is_v6() ? '[' + address + ']' : address;
        if (const int port = m_acceptor.local_endpoint().port(); port != 80)
            m_site.host += ':' + std::to_string(port);
        m_thread = std::thread([this] { m_io.run(); });
    }

    /// The last messages go out first, as far as that needs no waiting.
    ~Server() override {
        asio::post(m_io, [this] { m_io.stop(); });
        m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(Server)

    [[nodiscard]] QString host() const override { return QString::fromStdString(m_site.host); }

    void serve(const ServedFiles& files) override {
        asio::post(m_io, [this, files] {
            if (std::exchange(m_site.files, files).isEmpty())
                accept();
        });
    }

    void send(Connection connection, const QByteArray& message) override {
        asio::post(m_io, [this, connection, message] {
            if (const auto line = m_site.lines.find(connection); line != m_site.lines.end())
                line->second.lock()->send(message);
        });
    }

private:
    void accept() {
        m_acceptor.async_accept(m_peer, [this](Error error, tcp::socket socket) {
            if (error) { // the system may have no more sockets to give
                m_pause.expires_after(100ms);
                m_pause.async_wait([this](Error) { accept(); });
                return;
            }
            socket.set_option(tcp::no_delay(true), error);
            if (auto ticket = std::make_unique<Ticket>(m_site, m_peer.address()); !ticket->isPastALimit())
                std::make_shared<Exchange>(m_site, std::move(socket), std::move(ticket))->read();
            accept();
        });
    }

    /// It comes first, because the connections that m_io destroys refer to it.
    Site m_site;
    asio::io_context m_io{1};
    asio::executor_work_guard<asio::io_context::executor_type> m_work{m_io.get_executor()};
    tcp::acceptor m_acceptor{m_io};
    tcp::endpoint m_peer;
    asio::steady_timer m_pause{m_io};
    std::thread m_thread;
};

} // namespace

RoomTools::Listening startServer(const QString& address, quint16 port, const RoomServer::Listener& listener) {
    Error error;
    const asio::ip::address own = asio::ip::make_address(address.toStdString(), error);
    // An address that is all zeros, also in the form ::ffff:0.0.0.0, would stand for every network.
    if (error || own.is_unspecified() || own.is_multicast() || (own.is_v6() && own.to_v6().is_v4_mapped()))
        return {};
    try {
        return {std::make_unique<Server>(tcp::endpoint(own, port), listener)};
    } catch (const boost::system::system_error& failure) {
        const bool isThePort =
            failure.code() == asio::error::address_in_use || failure.code() == asio::error::access_denied;
        return {.failure = isThePort ? RoomTools::Failure::PortRefused
                                     : RoomTools::Failure::NotAnAddressOfThisComputer};
    }
}

} // namespace memorygame
