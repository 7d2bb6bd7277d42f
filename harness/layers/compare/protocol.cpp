#include "layers/compare/protocol.hpp"

#include <cerrno>

#include <sys/socket.h>

#include "platform/workers/worker.hpp"

namespace playproof::compare {
namespace {

/// `transfer(done)` moves some of what is left, as send and recv do.
template <class Transfer>
bool transfer_all(std::size_t size, Transfer transfer) {
  const WatchdogPause waiting;
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = transfer(done);
    if (count == 0 || (count < 0 && errno != EINTR)) {
      return false;
    }
    done += count < 0 ? 0 : count;
  }
  return true;
}

bool send_bytes(const Descriptor& socket, std::string_view bytes) {
  return transfer_all(bytes.size(), [&](std::size_t done) {
    return send(socket.number(), bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
  });
}

bool receive_bytes(const Descriptor& socket, std::size_t size, std::string& bytes) {
  bytes.resize(size);
  return transfer_all(size, [&](std::size_t done) {
    return recv(socket.number(), bytes.data() + done, size - done, MSG_WAITALL);
  });
}

}  // namespace

bool send_message(const Descriptor& socket, std::string_view message) {
  return send_bytes(socket, encode(message.size())) && send_bytes(socket, message);
}

bool receive_message(const Descriptor& socket, std::string& message) {
  std::string size;
  return receive_bytes(socket, sizeof(std::size_t), size) &&
         receive_bytes(socket, decode<std::size_t>(size), message);
}

}  // namespace playproof::compare
