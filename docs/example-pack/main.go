// Command toyvet is llvet with the rules of a small garbage-collected language added.
package main

import "github.com/llvet/llvet/runtime/cli"

//go:generate go tool gen -pack rules.yaml

func main() { cli.Main(Pack()) }
