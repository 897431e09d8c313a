// Runs a program so that its caller can hardly tell that the command is in between.
#pragma once

namespace lapwing::cli {

// Replaces this process. Returns only on failure, with the status that a shell gives.
int become(char** program);

// Runs the program, which is the end of argv, as a child. Passes signals on to it, and returns its
// wait status.
int supervise(char** program);

// Ends this process as a child with that wait status ended, or returns the status to exit with.
int imitate(int status);

}  // namespace lapwing::cli
