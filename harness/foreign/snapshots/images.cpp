#include "foreign/snapshots/images.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace playproof::snapshots {
namespace {

constexpr std::size_t block_bytes = 512;
constexpr std::size_t page_blocks = PageWatch::page_bytes / block_bytes;
constexpr unsigned fan_bits = 4;
constexpr std::size_t fan = 1U << fan_bits;
/// The allocator's header, and the counts of a shared pointer.
constexpr std::size_t overhead_bytes = 32;

std::size_t living_bytes = 0;

}  // namespace

/// Counts in `living_bytes` for as long as it lives.
template <class Item, std::size_t Count>
struct Part : std::array<Item, Count> {
  using Items = std::array<Item, Count>;

  explicit Part(const Items& items) : Items(items) {
    living_bytes += sizeof(Items) + overhead_bytes;
  }
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  ~Part() { living_bytes -= sizeof(Items) + overhead_bytes; }
};

using Block = Part<std::byte, block_bytes>;
using PageCopy = Part<std::shared_ptr<const Block>, page_blocks>;
/// Its items are Nodes, or PageCopies if its height is 1.
using Node = Part<std::shared_ptr<const void>, fan>;

namespace {

/// A part that is missing is all zeros.
template <class Kind>
constinit const typename Kind::Items missing_items{};

template <class Kind>
const typename Kind::Items& items_of(const Kind* part) {
  return part != nullptr ? *part : missing_items<Kind>;
}

Range block_of(Range page, std::size_t block) {
  const std::size_t offset = block * block_bytes;
  return page.subspan(offset, std::min(block_bytes, page.size() - offset));
}

/// Null if the page still equals `before`.
std::shared_ptr<const PageCopy> changed_copy(Range page, const PageCopy* before) {
  std::shared_ptr<PageCopy> copy;
  for (std::size_t i = 0; i * block_bytes < page.size(); ++i) {
    const Range bytes = block_of(page, i);
    if (std::memcmp(bytes.data(), items_of(items_of(before)[i].get()).data(), bytes.size()) != 0) {
      copy = copy ? copy : std::make_shared<PageCopy>(items_of(before));
      Block::Items items{};
      std::memcpy(items.data(), bytes.data(), bytes.size());
      (*copy)[i] = std::make_shared<Block>(items);
    }
  }
  return copy;
}

bool equals(Range page, const PageCopy* copy) {
  for (std::size_t i = 0; i * block_bytes < page.size(); ++i) {
    const Range bytes = block_of(page, i);
    if (std::memcmp(bytes.data(), items_of(items_of(copy)[i].get()).data(), bytes.size()) != 0) {
      return false;
    }
  }
  return true;
}

/// This and the next two return whether they changed anything.
bool put_back_block(Range bytes, const Block* block) {
  const bool differs = std::memcmp(bytes.data(), items_of(block).data(), bytes.size()) != 0;
  if (differs) {
    std::memcpy(bytes.data(), items_of(block).data(), bytes.size());
  }
  return differs;
}

bool put_back(Range page, const PageCopy* copy) {
  bool changed = false;
  for (std::size_t i = 0; i * block_bytes < page.size(); ++i) {
    changed = put_back_block(block_of(page, i), items_of(copy)[i].get()) || changed;
  }
  return changed;
}

/// The same for a page that is known to equal `now`.
bool put_back_blocks(Range page, const PageCopy* copy, const PageCopy* now) {
  bool changed = false;
  for (std::size_t i = 0; i * block_bytes < page.size(); ++i) {
    if (const Block* block = items_of(copy)[i].get(); block != items_of(now)[i].get()) {
      changed = put_back_block(block_of(page, i), block) || changed;
    }
  }
  return changed;
}

using Index = PageWatch::Index;
using Change = std::pair<Index, std::shared_ptr<const PageCopy>>;

std::size_t branch_of(Index page, unsigned height) {
  return (page >> (fan_bits * (height - 1))) % fan;
}

const Node::Items& branches_of(const void* node) {
  return items_of(static_cast<const Node*>(node));
}

const PageCopy* page_of(const Images::Image& image, Index page) {
  const void* part = image.root.get();
  for (unsigned height = image.height; height > 0 && part != nullptr; --height) {
    part = branches_of(part)[branch_of(page, height)].get();
  }
  return static_cast<const PageCopy*>(part);
}

/// The same image, in a tree with room for this many pages.
Images::Image raised(Images::Image image, std::size_t pages) {
  for (; std::size_t{1} << (fan_bits * image.height) < pages; ++image.height) {
    image.root = image.root ? std::make_shared<Node>(Node::Items{image.root}) : nullptr;
  }
  return image;
}

/// `changes` are in order, and all lie below `part`.
std::shared_ptr<const void> with_changes(const void* part, unsigned height,
                                         std::span<Change> changes) {
  if (height == 0) {
    return std::move(changes.front().second);
  }
  auto node = std::make_shared<Node>(branches_of(part));
  while (!changes.empty()) {
    const std::size_t branch = branch_of(changes.front().first, height);
    const auto end = std::ranges::partition_point(
        changes, [&](const Change& change) { return branch_of(change.first, height) == branch; });
    (*node)[branch] = with_changes((*node)[branch].get(), height - 1, {changes.begin(), end});
    changes = {end, changes.end()};
  }
  return node;
}

/// Calls `visit(index)` for each page that two parts do not share, in order.
template <class Visit>
void for_each_difference(const void* one, const void* other, unsigned height, Index first,
                         Visit& visit) {
  if (height == 0) {
    visit(first);
    return;
  }
  for (Index i = 0; i < fan; ++i) {
    const void* left = branches_of(one)[i].get();
    const void* right = branches_of(other)[i].get();
    if (left != right) {
      for_each_difference(left, right, height - 1, first + (i << (fan_bits * (height - 1))), visit);
    }
  }
}

}  // namespace

Images::Images(const std::vector<Range>& variables) : pages_(variables) {}

void Images::catch_up() {
  pages_.catch_up();
  latest_ = raised(std::move(latest_), pages_.size());
}

Images::Image Images::capture() {
  catch_up();
  std::vector<Change> changes;
  pages_.visit_warm([&](Index index) {
    const PageCopy* before = page_of(latest_, index);
    // An array that has just been filled needs only one copy for all its pages.
    const bool repeats = before == nullptr && !changes.empty() &&
                         pages_[index].size() == PageWatch::page_bytes &&
                         equals(pages_[index], changes.back().second.get());
    std::shared_ptr<const PageCopy> copy =
        repeats ? changes.back().second : changed_copy(pages_[index], before);
    if (!copy) {
      return false;
    }
    changes.emplace_back(index, std::move(copy));
    return true;
  });
  if (!changes.empty()) {
    latest_.root = with_changes(latest_.root.get(), latest_.height, changes);
  }
  return latest_;
}

Images::Image Images::capture_like(const Image& other) {
  catch_up();
  Image like = raised(other, pages_.size());
  pages_.warm(cold_differences(like));
  latest_ = std::move(like);
  return capture();
}

std::vector<Index> Images::cold_differences(const Image& image) const {
  std::vector<Index> indices;
  const auto add = [&](Index index) {
    if (!pages_.is_warm(index)) {
      indices.push_back(index);
    }
  };
  if (image.root != latest_.root) {
    for_each_difference(image.root.get(), latest_.root.get(), image.height, 0, add);
  }
  return indices;
}

std::size_t Images::restore(const Image& image) {
  catch_up();
  Image wanted = raised(image, pages_.size());
  const std::vector<Index> cold = cold_differences(wanted);
  std::size_t count = 0;
  const auto counted = [&](bool changed) {
    count += changed ? 1 : 0;
    return changed;
  };
  pages_.write_cold(cold, [&] {
    for (const Index index : cold) {
      counted(put_back_blocks(pages_[index], page_of(wanted, index), page_of(latest_, index)));
    }
  });
  latest_ = std::move(wanted);
  pages_.visit_warm(
      [&](Index index) { return counted(put_back(pages_[index], page_of(latest_, index))); });
  return count;
}

std::size_t Images::pages_between(const Image& one, const Image& other) const {
  const Image left = raised(one, pages_.size());
  const Image right = raised(other, pages_.size());
  std::size_t count = 0;
  const auto add = [&](Index /*index*/) { ++count; };
  for_each_difference(left.root.get(), right.root.get(), left.height, 0, add);
  return count;
}

void Images::add_changes(const Image& before, const Image& after,
                         std::vector<detail::WordChange>& changes) const {
  const Image left = raised(before, pages_.size());
  const Image right = raised(after, pages_.size());
  const auto add = [&](Index index) {
    const PageCopy::Items& old_blocks = items_of(page_of(left, index));
    const PageCopy::Items& new_blocks = items_of(page_of(right, index));
    for (std::size_t i = 0; i * block_bytes < pages_[index].size(); ++i) {
      if (old_blocks[i] != new_blocks[i]) {
        const Range bytes = block_of(pages_[index], i);
        detail::add_word_changes({items_of(old_blocks[i].get()).data(), bytes.size()},
                                 {items_of(new_blocks[i].get()).data(), bytes.size()},
                                 reinterpret_cast<std::uintptr_t>(bytes.data()), changes);
      }
    }
  };
  for_each_difference(left.root.get(), right.root.get(), left.height, 0, add);
}

std::size_t Images::bytes() {
  return living_bytes;
}

}  // namespace playproof::snapshots
