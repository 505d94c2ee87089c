// Package analysis holds the hooks of the rules that one expression cannot
// state: those that walk a graph, or parse a little language. A hook yields
// what it finds, and the rule in spec/ says what that means.
package analysis
