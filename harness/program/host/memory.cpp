#include "program/host/memory.hpp"

#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "playproof/error.hpp"

namespace playproof {

int ProcessMemory::file_of(pid_t process) {
  if (!file_.is_open()) {
    file_ = Descriptor(open(fmt::format("/proc/{}/mem", process).c_str(), O_RDWR | O_CLOEXEC));
  }
  if (!file_.is_open()) {
    throw MachineLacks(fmt::format(
        "a program's memory cannot be read: {}; kernel.yama.ptrace_scope must be 0 or 1",
        std::strerror(errno)));
  }
  return file_.number();
}

const std::byte* ProcessMemory::page_at(pid_t process, std::uintptr_t address) {
  const auto [entry, is_new] = fetched_.try_emplace(address);
  if (is_new) {
    if (pages_.size() < fetched_.size()) {
      pages_.push_back(std::make_unique_for_overwrite<Page>());
    }
    std::byte* page = pages_[fetched_.size() - 1]->data();
    const ssize_t size = pread(file_of(process), page, page_bytes, static_cast<off_t>(address));
    entry->second = size == page_bytes ? page : nullptr;
  }
  return entry->second;
}

bool ProcessMemory::read(pid_t process, std::uintptr_t address, std::span<std::byte> bytes) {
  const std::size_t within = address % page_bytes;
  if (within + bytes.size() > page_bytes) {
    return pread(file_of(process), bytes.data(), bytes.size(), static_cast<off_t>(address)) ==
           std::ssize(bytes);
  }
  const std::byte* page = page_at(process, address - within);
  if (page != nullptr) {
    std::memcpy(bytes.data(), page + within, bytes.size());
  }
  return page != nullptr;
}

bool ProcessMemory::write(pid_t process, std::uintptr_t address, std::span<const std::byte> bytes) {
  forget();
  return pwrite(file_of(process), bytes.data(), bytes.size(), static_cast<off_t>(address)) ==
         std::ssize(bytes);
}

void ProcessMemory::forget() {
  fetched_.clear();
}

}  // namespace playproof
