//go:build !unix

package verify

var mapFile = readFile
