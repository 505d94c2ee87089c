package making

import "github.com/llvet/llvet/runtime/ir"

// KeepLocationsApart gives each function its own Location from now on, which is in force while the cursor is in it.
func (c *Core) KeepLocationsApart() {
	if c.locations == nil {
		c.locations, c.located = map[ir.ValueID]ir.MetadataID{}, c.Cursor().EnclosingFunction().ID
	}
}

// SetLocationIn gives a function its Location, wherever the cursor is.
func (c *Core) SetLocationIn(fn ir.ValueID, location ir.MetadataID) {
	c.KeepLocationsApart()
	if fn == c.located {
		c.Location = location
	} else {
		c.locations[fn] = location
	}
}

// followCursor brings the location of the cursor's function into force.
func (c *Core) followCursor() {
	if c.locations == nil {
		return
	}
	c.locations[c.located] = c.Location
	c.located = c.Cursor().EnclosingFunction().ID
	c.Location = c.locations[c.located]
}
