#pragma once

#include <memory>
#include <new>
#include <type_traits>

#include <sys/mman.h>

namespace playproof {

/// A value that a process shares with the children that it forks later, and that outlives them.
template <class Value>
class SharedValue {
  static_assert(std::is_trivially_destructible_v<Value>);

 public:
  SharedValue() {
    void* memory =
        mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
      throw std::bad_alloc();
    }
    value_.reset(new (memory) Value{});
  }

  Value& operator*() const { return *value_; }
  Value* operator->() const { return value_.get(); }

 private:
  struct Unmap {
    void operator()(Value* value) const { munmap(value, sizeof(Value)); }
  };

  std::unique_ptr<Value, Unmap> value_;
};

}  // namespace playproof
