#include <memory>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/model.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "platform/asset_files.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/own_files.hpp"
#include "render/contact_sheet.hpp"

namespace playproof {
namespace {

struct ModelArguments {
  std::vector<std::string> files;
  std::optional<std::string> clip;
  std::optional<std::string> at;
  std::optional<std::string> fast;
  std::string out;
};

struct ShapeWeight {
  std::string joint;
  std::string name;
  double weight = 0;
};

/// What was asked about a model.
struct ModelAnswer {
  const Model::Clip* clip = nullptr;
  ModelPose pose;
  std::optional<Interval> fast;
  std::vector<std::pair<std::string, Vec3>> joints;
  std::vector<ShapeWeight> shapes;
};

double moment_in(const Model::Clip& clip, std::string_view text) {
  const std::optional<double> seconds =
      to_number(text.substr(0, text.size() - (text.ends_with('s') ? 1 : 0)));
  if (!seconds || *seconds < 0) {
    throw BadInput(
        fmt::format("--at takes seconds from 0 to {:.4g}, and not \"{}\"", clip.seconds, text));
  }
  return *seconds;
}

ModelAnswer answer_about(const Model& model, const ModelArguments& arguments) {
  ModelAnswer answer{.pose = model.at_rest()};
  if (arguments.clip) {
    answer.clip = model.find_clip(*arguments.clip);
    if (answer.clip == nullptr) {
      throw BadInput(model.no_such_clip(*arguments.clip));
    }
  } else if (arguments.at || arguments.fast) {
    if (model.clips.size() != 1) {
      throw BadInput(
          fmt::format("--at and --fast need --clip, as there are {} clips", model.clips.size()));
    }
    answer.clip = model.clips.data();
  }
  if (answer.clip != nullptr) {
    model.overlay(answer.pose, *answer.clip, moment_in(*answer.clip, arguments.at.value_or("0")));
  }
  if (arguments.fast) {
    const std::optional<std::size_t> joint = model.find_joint(*arguments.fast);
    if (!joint) {
      throw BadInput(model.no_such_joint(*arguments.fast));
    }
    answer.fast = model.fast_window(*answer.clip, *joint);
  }
  const std::vector<Transform> frames = model.frames(answer.pose);
  const bool has_skin = std::ranges::any_of(model.meshes, &Model::MeshFacts::skinned);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Model::Joint& joint = model.joints[i];
    if (joint.is_bone || !has_skin) {
      answer.joints.emplace_back(joint.name, frames[i].origin);
    }
    for (std::size_t shape = 0; shape < joint.shapes.size(); ++shape) {
      answer.shapes.push_back({joint.name, joint.shapes[shape], answer.pose[i].weights[shape]});
    }
  }
  return answer;
}

std::string model_json(const Model& model, const ModelAnswer& answer) {
  Json meshes = Json::array();
  for (const Model::MeshFacts& mesh : model.meshes) {
    meshes.push_back({{"name", mesh.name},
                      {"vertices", mesh.vertices},
                      {"triangles", mesh.triangles},
                      {"skinned", mesh.skinned},
                      {"textured", mesh.textured}});
  }
  Json clips = Json::array();
  for (const Model::Clip& clip : model.clips) {
    clips.push_back({{"name", clip.name}, {"seconds", clip.seconds}});
  }
  Json shapes = Json::array();
  for (const ShapeWeight& shape : answer.shapes) {
    shapes.push_back({{"joint", shape.joint}, {"name", shape.name}, {"weight", shape.weight}});
  }
  // Their names are unique, and looking each up would take the square of their count.
  Json::object_t joints;
  for (const auto& [name, at] : answer.joints) {
    joints.emplace_back(name, Json{at.x, at.y, at.z});
  }
  return json_text({{"format", 1},
                    {"meshes", meshes},
                    {"clips", clips},
                    {"joints", joints},
                    {"shapes", shapes},
                    {"fast", answer.fast ? Json{answer.fast->from, answer.fast->to} : Json()}});
}

std::string model_listing(const Model& model, const ModelAnswer& answer,
                          const ModelArguments& arguments) {
  std::string text =
      fmt::format("Meshes: {}, {:.3g} tall at rest\n", model.meshes.size(), model.height);
  for (const Model::MeshFacts& mesh : model.meshes) {
    text += fmt::format("  {:<32} {} triangles{}{}\n", mesh.name, mesh.triangles,
                        mesh.skinned ? ", skinned" : "", mesh.textured ? ", textured" : "");
  }
  text +=
      fmt::format("Joints: {}, {}\n", answer.joints.size(),
                  answer.clip == nullptr
                      ? "at rest"
                      : fmt::format("at {} in {}", arguments.at.value_or("0"), answer.clip->name));
  for (const auto& [name, at] : answer.joints) {
    text += fmt::format("  {:<32} {:8.3f} {:8.3f} {:8.3f}\n", name, at.x, at.y, at.z);
  }
  text += answer.shapes.empty() ? "" : fmt::format("Shapes: {}\n", answer.shapes.size());
  for (const ShapeWeight& shape : answer.shapes) {
    text += fmt::format("  {:<32} {:8.3f} on {}\n", shape.name, shape.weight, shape.joint);
  }
  text += fmt::format("Clips: {}\n", model.clips.size());
  for (const Model::Clip& clip : model.clips) {
    text += fmt::format("  {:<48} {:.2f} s\n", clip.name, clip.seconds);
  }
  if (answer.fast) {
    text += fmt::format("{} moves fast from {:.2f} to {:.2f} s\n", *arguments.fast,
                        answer.fast->from, answer.fast->to);
  } else if (arguments.fast) {
    text += fmt::format("{} does not move in this clip\n", *arguments.fast);
  }
  return text;
}

ExitStatus run_model(const ModelArguments& arguments, bool json) {
  if (arguments.files.empty()) {
    throw BadInput("name a .gltf, .glb or character file");
  }
  const auto read = [&](const std::string& file) {
    if (std::error_code error; fs::equivalent(file, arguments.out, error)) {
      throw BadInput(fmt::format("--out would overwrite {}, which is part of the model", file));
    }
    return read_asset(file);
  };
  const Model model = load_model(arguments.files, {read});
  const ModelAnswer answer = answer_about(model, arguments);
  if (!arguments.out.empty()) {
    write_png(answer.clip != nullptr && !arguments.at ? clip_sheet(model, *answer.clip, answer.fast)
                                                      : turntable_sheet(model, answer.pose),
              named_output("--out", arguments.out, OutputKind::png));
  }
  print_result(json ? model_json(model, answer) : model_listing(model, answer, arguments));
  return ExitStatus::held;
}

}  // namespace

void add_model_command(Subcommand& program) {
  const auto arguments = std::make_shared<ModelArguments>();
  Subcommand model =
      program.add_subcommand("model", "Look into a glTF model: its meshes, joints and clips");
  model.list("FILE", arguments->files, "The .gltf and .glb files of one character, or its .toml");
  model.text("--clip", arguments->clip, "Pose it in this clip");
  model.text("--at", arguments->at, "This many seconds into the clip");
  model.text("--fast", arguments->fast, "Find when this joint moves fast in the clip");
  model.text("--out", arguments->out,
             "Draw a contact sheet to this PNG: of the clip, or else a turntable");
  model.action(
      [arguments](Invocation& invocation) { return run_model(*arguments, invocation.json); });
}

}  // namespace playproof
