#include "mutate/syntax.hpp"

#include "playproof/error.hpp"

#ifdef PLAYPROOF_LIBCLANG

#include <algorithm>
#include <map>
#include <memory>

#include <fmt/core.h>

#include "mutate/libclang.hpp"

namespace playproof::mutate {
namespace {

class ParsedSource {
 public:
  ParsedSource(const fs::path& source, std::span<const std::string> flags, unsigned options = 0) {
    std::vector<const char*> words(flags.size());
    std::ranges::transform(flags, words.begin(), &std::string::c_str);
    unit_.reset(PLAYPROOF_CLANG(parseTranslationUnit)(index_.get(), source.c_str(), words.data(),
                                                      static_cast<int>(words.size()), nullptr, 0,
                                                      options));
    if (!unit_) {
      throw BadInput(fmt::format("libclang cannot read {}", shown(source)));
    }
    for (unsigned i = 0; i < PLAYPROOF_CLANG(getNumDiagnostics)(unit()); ++i) {
      CXDiagnostic diagnostic = PLAYPROOF_CLANG(getDiagnostic)(unit(), i);
      if (PLAYPROOF_CLANG(getDiagnosticSeverity)(diagnostic) >= CXDiagnostic_Error) {
        throw BadInput("libclang cannot parse the game: " +
                       text_of(PLAYPROOF_CLANG(formatDiagnostic)(
                           diagnostic, CXDiagnostic_DisplaySourceLocation)));
      }
    }
  }

  CXTranslationUnit unit() const { return unit_.get(); }

 private:
  std::unique_ptr<void, void (*)(CXIndex)> index_{PLAYPROOF_CLANG(createIndex)(1, 0),
                                                  PLAYPROOF_CLANG(disposeIndex)};
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit_{
      nullptr, PLAYPROOF_CLANG(disposeTranslationUnit)};
};

Span span_of(CXCursor cursor) {
  const auto offset_of = [](CXSourceLocation place) {
    unsigned offset = 0;
    PLAYPROOF_CLANG(getExpansionLocation)(place, nullptr, nullptr, nullptr, &offset);
    return offset;
  };
  const CXSourceRange range = PLAYPROOF_CLANG(getCursorExtent)(cursor);
  const std::size_t begin = offset_of(PLAYPROOF_CLANG(getRangeStart)(range));
  return {begin, std::max<std::size_t>(begin, offset_of(PLAYPROOF_CLANG(getRangeEnd)(range)))};
}

std::string spelling_of(CXCursor cursor) {
  return text_of(PLAYPROOF_CLANG(getCursorSpelling)(cursor));
}

CXType plain_type_of(CXCursor cursor) {
  return PLAYPROOF_CLANG(getCanonicalType)(PLAYPROOF_CLANG(getCursorType)(cursor));
}

bool is_constant(CXCursor expression) {
  CXEvalResult value = PLAYPROOF_CLANG(Cursor_Evaluate)(expression);
  PLAYPROOF_CLANG(EvalResult_dispose)(value);
  return value != nullptr;
}

/// The next field of the same type, or else the one before.
std::string neighbour_of(CXCursor field) {
  std::vector<CXCursor> fields = children_of(PLAYPROOF_CLANG(getCursorSemanticParent)(field));
  std::erase_if(fields, [&](CXCursor other) {
    return other.kind != CXCursor_FieldDecl || PLAYPROOF_CLANG(Cursor_isBitField)(other) != 0 ||
           PLAYPROOF_CLANG(getCXXAccessSpecifier)(other) !=
               PLAYPROOF_CLANG(getCXXAccessSpecifier)(field) ||
           PLAYPROOF_CLANG(equalTypes)(plain_type_of(other), plain_type_of(field)) == 0;
  });
  const auto own = std::ranges::find(fields, spelling_of(field), spelling_of);
  if (own == fields.end() || fields.size() == 1) {
    return "";
  }
  return spelling_of(own + 1 == fields.end() ? own[-1] : own[1]);
}

/// A function of the game's own may change a global, so only a const method is trusted.
bool may_act(CXCursor call) {
  const CXCursor callee = PLAYPROOF_CLANG(getCursorReferenced)(call);
  const std::string name = spelling_of(callee);
  return PLAYPROOF_CLANG(CXXMethod_isConst)(callee) == 0 &&
         std::ranges::count(
             std::array{"abs", "fabs", "min", "max", "distance", "length", "operator[]"}, name) ==
             0;
}

Node::Kind kind_of(CXCursor cursor) {
  using Kind = Node::Kind;
  static const std::map<CXCursorKind, Kind> kinds{
      {CXCursor_CompoundStmt, Kind::block},    {CXCursor_IfStmt, Kind::branch},
      {CXCursor_CaseStmt, Kind::branch},       {CXCursor_DefaultStmt, Kind::block},
      {CXCursor_ReturnStmt, Kind::jump},       {CXCursor_ContinueStmt, Kind::jump},
      {CXCursor_BinaryOperator, Kind::binary}, {CXCursor_CompoundAssignOperator, Kind::binary},
      {CXCursor_UnaryOperator, Kind::unary},   {CXCursor_ConditionalOperator, Kind::choice},
      {CXCursor_CallExpr, Kind::call},         {CXCursor_ArraySubscriptExpr, Kind::subscript},
      {CXCursor_MemberRefExpr, Kind::field}};
  const auto found = kinds.find(cursor.kind);
  return found == kinds.end() ? Kind::other : found->second;
}

/// An overloaded operator becomes the operator that it looks like.
void describe_call(CXCursor cursor, Node& node) {
  const std::string name = spelling_of(cursor);
  node.acts = may_act(cursor);
  if (name.starts_with("operator") && name != "operator()" && node.children.size() == 3) {
    node.children.erase(node.children.begin() + 1);
    node.kind = name == "operator[]" ? Node::Kind::subscript : Node::Kind::binary;
  } else if (name.starts_with("operator") ||
             PLAYPROOF_CLANG(getCursorReferenced)(cursor).kind == CXCursor_Constructor) {
    node.kind = Node::Kind::other;
  }
}

bool is_fixed_at_compile_time(CXCursor cursor, std::string_view text) {
  const std::string_view words = span_of(cursor).in(text);
  if (cursor.kind == CXCursor_DeclStmt) {
    return words.substr(0, words.find_first_of("={(")).find("constexpr") != std::string_view::npos;
  }
  return cursor.kind == CXCursor_StaticAssert || cursor.kind == CXCursor_UnaryExpr;
}

Node node_of(CXCursor cursor, std::string_view text) {
  Node node{.kind = kind_of(cursor), .span = span_of(cursor)};
  if (node.span.end > text.size() || is_fixed_at_compile_time(cursor, text)) {
    return {};
  }
  for (const CXCursor child : children_of(cursor)) {
    node.children.push_back(node_of(child, text));
  }
  if (PLAYPROOF_CLANG(isExpression)(cursor.kind) == 0) {
    return node;
  }
  const bool is_implicit = node.children.size() == 1 && node.children[0].span == node.span &&
                           (cursor.kind == CXCursor_UnexposedExpr || node.kind == Node::Kind::call);
  if (is_implicit) {
    return std::move(node.children[0]);
  }
  const CXType type = plain_type_of(cursor);
  node.type = text_of(PLAYPROOF_CLANG(getTypeSpelling)(type));
  node.type.erase(0, node.type.starts_with("const ") ? 6 : 0);
  node.is_number = type.kind > CXType_Bool && type.kind <= CXType_LongDouble;
  node.is_whole = type.kind > CXType_Bool && type.kind < CXType_Float;
  node.is_constant = (node.is_whole || type.kind == CXType_Bool) && is_constant(cursor);
  if (node.kind == Node::Kind::call) {
    describe_call(cursor, node);
  } else if (const CXCursor field = PLAYPROOF_CLANG(getCursorReferenced)(cursor);
             node.kind == Node::Kind::field && field.kind == CXCursor_FieldDecl) {
    node.name = spelling_of(field);
    node.neighbour = neighbour_of(field);
  }
  return node;
}

class BodyFinder {
 public:
  explicit BodyFinder(const std::function<bool(const fs::path&)>& wanted) : wanted_(&wanted) {}

  void search(CXCursor parent) {
    for (const CXCursor cursor : children_of(parent)) {
      const Source& source = source_of(cursor);
      if (source.text.empty() || spelling_of(cursor).starts_with("declare_")) {
        continue;
      }
      if (cursor.kind == CXCursor_CompoundStmt) {
        bodies.push_back({source.file, node_of(cursor, source.text)});
      } else {
        search(cursor);
      }
    }
  }

  std::vector<Body> bodies;

 private:
  /// Its text is empty unless it is wanted.
  struct Source {
    fs::path file;
    std::string text;
  };

  const Source& source_of(CXCursor cursor) {
    CXFile file = nullptr;
    PLAYPROOF_CLANG(getExpansionLocation)
    (PLAYPROOF_CLANG(getCursorLocation)(cursor), &file, nullptr, nullptr, nullptr);
    const auto [entry, fresh] = sources_.try_emplace(file);
    if (Source& source = entry->second; fresh && file != nullptr) {
      source.file = fs::weakly_canonical(text_of(PLAYPROOF_CLANG(getFileName)(file)));
      source.text = (*wanted_)(source.file) ? read_file(source.file) : "";
    }
    return entry->second;
  }

  const std::function<bool(const fs::path&)>* wanted_;
  std::map<CXFile, Source> sources_;
};

}  // namespace

std::vector<std::string> precompile_sdk(std::vector<std::string> flags, const fs::path& file) {
  const fs::path header = fs::path(file).replace_extension(".hpp");
  write_file(header, "#include \"playproof/adapter.hpp\"\n#include \"playproof/draw_list.hpp\"\n");
  const ParsedSource parsed(header, flags,
                            CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization);
  if (PLAYPROOF_CLANG(saveTranslationUnit)(parsed.unit(), file.c_str(), 0) != CXSaveError_None) {
    throw BadInput(fmt::format("{}: libclang cannot write it", shown(file)));
  }
  return {"-include-pch", file};
}

std::vector<Body> function_bodies(const fs::path& source, std::span<const std::string> flags,
                                  const std::function<bool(const fs::path&)>& wanted) {
  const ParsedSource parsed(source, flags);
  BodyFinder finder(wanted);
  finder.search(PLAYPROOF_CLANG(getTranslationUnitCursor)(parsed.unit()));
  return std::move(finder.bodies);
}

}  // namespace playproof::mutate

#else

namespace playproof::mutate {

constexpr const char* no_parser =
    "this playproof was built without libclang: install libclang-16-dev or a later one, and build "
    "it again";

std::vector<std::string> precompile_sdk(std::vector<std::string> /*flags*/,
                                        const fs::path& /*file*/) {
  throw MachineLacks(no_parser);
}

std::vector<Body> function_bodies(const fs::path& /*source*/,
                                  std::span<const std::string> /*flags*/,
                                  const std::function<bool(const fs::path&)>& /*wanted*/) {
  throw MachineLacks(no_parser);
}

}  // namespace playproof::mutate

#endif
