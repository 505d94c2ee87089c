// Command llvet verifies LLVM IR, as text or bitcode, for any release of LLVM
// that it knows. Run "llvet --help" for its use.
package main

import "github.com/llvet/llvet/tools/cli"

func main() { cli.Main() }
