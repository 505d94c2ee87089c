// Package recorded holds llvet to what each real release of LLVM said and wrote, as
// recorded in testdata. docs/architecture.md explains the files and how to renew them.
package recorded
