# What `./build.sh wheel` gives to scikit-build-core: it installs LAPWING_TREE, which is built already.
cmake_minimum_required(VERSION 3.22)
project(LapwingWheel LANGUAGES NONE)

install(SCRIPT "${LAPWING_TREE}/cmake_install.cmake")
install(SCRIPT ../../cmake/WheelLayout.cmake)
