#include "platform/processors.hpp"

#include "testing/catch.hpp"
#include "testing/scratch_folder.hpp"

namespace playproof::testing {

TEST_CASE("workers keep to the tightest quota of their control groups") {
  const ScratchFolder root;
  root.write("proc/self/cgroup", "1:cpu,cpuacct:/unseen\n0::/pod/job\n");
  root.write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  CHECK(!processor_quota(root.path()));
  root.write("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  CHECK(processor_quota(root.path()) == 3);
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  CHECK(processor_quota(root.path()) == 1);
}

}  // namespace playproof::testing
