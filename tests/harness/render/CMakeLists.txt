harness_tests(render playproof::render glm::glm)
