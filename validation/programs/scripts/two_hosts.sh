#!/bin/sh
# Open MPI's mpirun, with the same arguments, on two pretended hosts of two ranks each. Each host has
# its own network namespace, name and shared memory. The second sends at 100 Mbit/s.
set -eu
script=$(realpath "$0")

case $1 in
  --first)
    shift
    hostname first
    mount -t tmpfs tmpfs /run
    ip link set lo up
    ip netns add second
    ip link add wire type veth peer name wire netns second
    ip address add 192.0.2.1/24 dev wire
    ip link set wire up
    ip -n second link set lo up
    ip -n second address add 192.0.2.2/24 dev wire
    ip -n second link set wire up
    tc -n second qdisc add dev wire root tbf rate 100mbit burst 64k latency 1s
    exec mpirun --host first:2,192.0.2.2:2 --bind-to none --mca plm_rsh_agent "sh $script --second" "$@"
    ;;
  --second) # In the place of ssh.
    shift 2
    exec nsenter --net=/run/netns/second unshare --uts --mount \
      sh -c "hostname second && mount -t tmpfs tmpfs /dev/shm && $*"
    ;;
  *) exec unshare --map-root-user --net --uts --mount sh "$script" --first "$@" ;;
esac
