#include "yard.hpp"

namespace {

b2Body* add_box(b2World& world, b2BodyType type, b2Vec2 middle, b2Vec2 half_size, float friction) {
  b2BodyDef definition;
  definition.type = type;
  definition.position = middle;
  definition.fixedRotation = true;
  b2Body* body = world.CreateBody(&definition);
  b2PolygonShape shape;
  shape.SetAsBox(half_size.x, half_size.y);
  body->CreateFixture(&shape, 1)->SetFriction(friction);
  return body;
}

bool stands(const b2Body& body) {
  for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    b2WorldManifold manifold;
    edge->contact->GetWorldManifold(&manifold);
    const float up = edge->contact->GetFixtureB()->GetBody() == &body ? 1 : -1;
    if (edge->contact->IsTouching() && manifold.normal.y * up > 0.7F) {
      return true;
    }
  }
  return false;
}

}  // namespace

Yard::Yard(float wall_height) : world(std::make_unique<b2World>(b2Vec2(0, -20))) {
  add_box(*world, b2_staticBody, {10, -1}, {12, 1}, 0.5F);
  add_box(*world, b2_staticBody, {-1, 10}, {1, 10}, 0);
  add_box(*world, b2_staticBody, {14, wall_height / 2}, {1, wall_height / 2}, 0);
  crate = add_box(*world, b2_dynamicBody, {5, 0.6F}, {0.6F, 0.6F}, 0.5F);
  hero = add_box(*world, b2_dynamicBody, {2, 0.5F}, {0.4F, 0.5F}, 0);
}

void Yard::update(bool left, bool right, bool jump) {
  b2Vec2 speed = hero->GetLinearVelocity();
  speed.x = 4 * (static_cast<float>(right) - static_cast<float>(left));
  if (jump && stands(*hero)) {
    speed.y = 8;
    diary.push_back("a jump from " + std::to_string(hero->GetPosition().x));
  }
  hero->SetLinearVelocity(is_out() ? b2Vec2_zero : speed);
  world->Step(1.0F / 60, 6, 2);
}
