#include "mutate/slips.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof::mutate {
namespace {

class SlipMaker {
 public:
  SlipMaker(const fs::path& file, std::string_view text)
      : file_(file), text_(text), in_c_(file.extension() == ".c" || file.extension() == ".h") {}

  void visit(const Node& node) {
    // All that a macro makes has the macro's own place.
    const auto is_all_of_it = [&](const Node& child) { return child.span == node.span; };
    if (node.is_constant || std::ranges::any_of(node.children, is_all_of_it)) {
      return;
    }
    mutate(node);
    const bool is_fixed =
        node.kind == Kind::branch && node.span.in(text_).starts_with("if constexpr");
    for (const Node& child : std::span(node.children).subspan(is_fixed ? 1 : 0)) {
      visit(child);
    }
  }

  std::vector<Mutation> made;

 private:
  using Kind = Node::Kind;

  void mutate(const Node& node) {
    const std::vector<Node>& parts = node.children;
    if (node.kind == Kind::block || node.kind == Kind::branch) {
      drop_statements(node);
    } else if (node.kind == Kind::binary && parts.size() == 2) {
      mutate_binary(node, parts[0], parts[1]);
    } else if (node.kind == Kind::unary && operator_of(node) == "-") {
      add(Slip::sign, node.span, {node.span.begin, node.span.begin + 1}, "");
    } else if (node.kind == Kind::choice && parts.size() == 3) {
      swap(node, parts[1], parts[2]);
    } else if (node.kind == Kind::call) {
      swap_arguments(node);
    } else if (node.kind == Kind::subscript && parts.size() == 2 && parts[1].is_whole) {
      add(Slip::index, parts[1].span, parts[1].span, operand_text(parts[1]) + " + 1");
    } else if (node.kind == Kind::field && !node.neighbour.empty() &&
               node.span.in(text_).ends_with(node.name)) {
      add(Slip::field, node.span, {node.span.end - node.name.size(), node.span.end}, node.neighbour,
          Form::place);
    }
  }

  bool is_on_one_line(Span span) const {
    return span.in(text_).find('\n') == std::string_view::npos;
  }

  void add(Slip slip, Span switched, Span edit, std::string text, Form form = Form::value,
           std::string guard = "") {
    const std::string_view whole = switched.in(text_);
    if (switched.begin <= edit.begin && edit.end <= switched.end && !whole.empty() &&
        is_on_one_line(edit) && edit.in(text_) != text &&
        whole.find("\n#") == std::string_view::npos &&
        std::ranges::count(whole, '(') == std::ranges::count(whole, ')')) {
      made.push_back({file_, slip, edit, std::move(text), switched, form, std::move(guard)});
    }
  }

  /// Empty if it is not written where it should be.
  Span operator_span(const Node& node) const {
    const std::vector<Node>& parts = node.children;
    Span gap{node.span.begin, node.span.begin};
    if (node.kind == Kind::binary && parts.size() == 2 &&
        parts[0].span.end <= parts[1].span.begin) {
      gap = {parts[0].span.end, parts[1].span.begin};
    } else if (node.kind == Kind::unary && parts.size() == 1 &&
               parts[0].span.begin >= node.span.begin && parts[0].span.end <= node.span.end) {
      gap = parts[0].span.begin > node.span.begin ? Span{node.span.begin, parts[0].span.begin}
                                                  : Span{parts[0].span.end, node.span.end};
    }
    const std::string_view sign = trimmed(gap.in(text_));
    const std::size_t begin = gap.begin + gap.in(text_).find(sign);
    return {begin, begin + sign.size()};
  }

  std::string_view operator_of(const Node& node) const { return operator_span(node).in(text_); }

  std::string operand_text(const Node& node) const {
    const std::string text(node.span.in(text_));
    return node.kind == Kind::binary || node.kind == Kind::choice ? "(" + text + ")" : text;
  }

  bool changes_something(const Node& node) const {
    const std::string_view sign = operator_of(node);
    const bool assigns =
        sign.ends_with('=') && sign != "==" && sign != "!=" && sign != "<=" && sign != ">=";
    return node.acts || assigns || sign == "++" || sign == "--" ||
           std::ranges::any_of(node.children,
                               [&](const Node& child) { return changes_something(child); });
  }

  void drop_statements(const Node& parent) {
    for (const Node& statement : parent.children) {
      const std::string_view words = statement.span.in(text_);
      const bool jumps = statement.kind == Kind::jump && (words == "return" || words == "continue");
      const bool acts =
          !statement.type.empty() && (statement.kind == Kind::call || changes_something(statement));
      const bool is_condition =
          parent.kind == Kind::branch && &statement != &parent.children.back();
      if ((!jumps && !acts) || is_condition || !text_.substr(statement.span.end).starts_with(';') ||
          words.starts_with("assert")) {
        continue;
      }
      const Form form = jumps ? Form::jump : Form::action;
      if (is_on_one_line(statement.span)) {
        add(Slip::statement, statement.span, statement.span, "", form);
      } else if (parent.kind == Kind::block) {
        add(Slip::statement, statement.span, {statement.span.begin, statement.span.begin},
            "if (0) ", form);
      }
    }
  }

  void mutate_binary(const Node& node, const Node& left, const Node& right) {
    static const std::map<std::string_view, const char*> boundaries{
        {"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}};
    static const std::map<std::string_view, const char*> signs{
        {"+", "-"}, {"-", "+"}, {"+=", "-="}, {"-=", "+="}};
    const std::string_view sign = operator_of(node);
    const bool numbers = left.is_number && right.is_number;
    const bool vectors = left.type == right.type && left.type.starts_with("playproof::Vec");
    if (numbers && boundaries.contains(sign)) {
      const bool repeatable = is_on_one_line(node.span) && !changes_something(node);
      add(Slip::boundary, node.span, operator_span(node), boundaries.at(sign), Form::value,
          repeatable ? fmt::format("({}) == ({})", left.span.in(text_), right.span.in(text_)) : "");
    }
    if ((numbers || vectors) && signs.contains(sign)) {
      add(Slip::sign, node.span, operator_span(node), signs.at(sign));
    }
    if ((numbers || vectors) && (sign == "-" || sign == "/" || sign == "<" || sign == ">")) {
      swap(node, left, right);
    }
    if (sign == "&&" || sign == "||") {
      drop_clause(left, sign);
      drop_clause(right, sign);
    }
  }

  void drop_clause(const Node& clause, std::string_view joint) {
    if (operator_of(clause) != joint && !clause.is_constant) {
      const std::array<const char*, 2> truths =
          in_c_ ? std::array{"0", "1"} : std::array{"false", "true"};
      add(Slip::clause, clause.span, clause.span, truths[joint == "&&" ? 1 : 0], Form::truth);
    }
  }

  void swap(const Node& node, const Node& first, const Node& second) {
    if (first.span.end < second.span.begin) {
      const bool bare = node.kind != Kind::binary;
      const auto text_for = [&](const Node& part) {
        return bare ? std::string(part.span.in(text_)) : operand_text(part);
      };
      add(Slip::operands, node.span, {first.span.begin, second.span.end},
          text_for(second) + std::string(Span{first.span.end, second.span.begin}.in(text_)) +
              text_for(first));
    }
  }

  /// Where the order makes no difference, there is no fault to find.
  void swap_arguments(const Node& call) {
    const std::vector<Node>& parts = call.children;
    const auto is_called = [&](const char* name) {
      return parts.front().span.in(text_).ends_with(name);
    };
    if (parts.size() < 3 ||
        std::ranges::any_of(std::array{"min", "max", "distance", "dot", "swap", "hypot"},
                            is_called)) {
      return;
    }
    for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
      const std::string& type = parts[i].type;
      const bool is_plain =
          type.find_first_of("<(*") == std::string::npos && text_[parts[i].span.begin] != '{';
      if (!type.empty() && type == parts[i + 1].type && is_plain) {
        swap(call, parts[i], parts[i + 1]);
      }
    }
  }

  std::string file_;
  std::string_view text_;
  bool in_c_;
};

}  // namespace

std::vector<Mutation> slips_in(const Body& body, std::string_view text) {
  SlipMaker maker(body.file, text);
  maker.visit(body.block);
  return std::move(maker.made);
}

}  // namespace playproof::mutate
