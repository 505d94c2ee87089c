//go:build !unix

package verify

var mapFile = readFile

func (input) close() {}

func (input) evict(int) {}
