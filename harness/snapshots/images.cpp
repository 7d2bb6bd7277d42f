#include "snapshots/images.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace playproof::snapshots {
namespace {

constexpr std::size_t block_bytes = 512;
constexpr std::size_t page_blocks = PageWatch::page_bytes / block_bytes;
constexpr std::size_t group_pages = 32;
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
using Group = Part<std::shared_ptr<const PageCopy>, group_pages>;

namespace {

/// A part that is missing is all zeros.
template <class Kind>
const typename Kind::Items& items_of(const Kind* part) {
  static const typename Kind::Items nothing{};
  return part != nullptr ? *part : nothing;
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

/// Returns whether that changed the page.
bool put_back(Range page, const PageCopy* copy) {
  bool changed = false;
  for (std::size_t i = 0; i * block_bytes < page.size(); ++i) {
    const Range bytes = block_of(page, i);
    const std::byte* wanted = items_of(items_of(copy)[i].get()).data();
    if (std::memcmp(bytes.data(), wanted, bytes.size()) != 0) {
      std::memcpy(bytes.data(), wanted, bytes.size());
      changed = true;
    }
  }
  return changed;
}

}  // namespace

struct Images::Image {
  using Groups = std::vector<std::shared_ptr<const Group>>;

  explicit Image(Groups all) : groups(std::move(all)) { living_bytes += bytes(); }
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image() { living_bytes -= bytes(); }

  std::size_t bytes() const { return groups.size() * sizeof groups[0] + 2 * overhead_bytes; }
  const Group* group(std::size_t index) const {
    return index < groups.size() ? groups[index].get() : nullptr;
  }
  const PageCopy* page(std::size_t index) const {
    return items_of(group(index / group_pages))[index % group_pages].get();
  }

  Groups groups;
};

Images::Images(const std::vector<Range>& variables)
    : pages_(variables), latest_(std::make_shared<Image>(Image::Groups())) {}

std::shared_ptr<const Images::Image> Images::capture() {
  pages_.catch_up();
  Image::Groups groups;
  Group* open = nullptr;
  pages_.visit_warm([&](PageWatch::Index index) {
    std::shared_ptr<const PageCopy> copy = changed_copy(pages_[index], latest_->page(index));
    if (!copy) {
      return false;
    }
    if (open == nullptr) {
      groups = latest_->groups;
      groups.resize((pages_.size() + group_pages - 1) / group_pages);
    }
    std::shared_ptr<const Group>& group = groups[index / group_pages];
    if (open == nullptr || group.get() != open) {
      auto fresh = std::make_shared<Group>(items_of(group.get()));
      open = fresh.get();
      group = std::move(fresh);
    }
    (*open)[index % group_pages] = std::move(copy);
    return true;
  });
  if (open != nullptr) {
    latest_ = std::make_shared<Image>(std::move(groups));
  }
  return latest_;
}

void Images::restore(std::shared_ptr<const Image> image) {
  pages_.catch_up();
  for (std::size_t first = 0; image != latest_ && first < pages_.size(); first += group_pages) {
    const bool differs = image->group(first / group_pages) != latest_->group(first / group_pages);
    for (std::size_t i = first; differs && i < std::min(first + group_pages, pages_.size()); ++i) {
      if (image->page(i) != latest_->page(i)) {
        pages_.warm(static_cast<PageWatch::Index>(i));
      }
    }
  }
  latest_ = std::move(image);
  pages_.visit_warm(
      [&](PageWatch::Index index) { return put_back(pages_[index], latest_->page(index)); });
}

std::size_t Images::bytes() {
  return living_bytes;
}

}  // namespace playproof::snapshots
