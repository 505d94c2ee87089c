package module

// Users returns the instructions and globals that use the value, each once, whether directly or through constants
// such as expressions and aggregates. Direct users come first.
//
// As with [Value.Uses], metadata uses nothing. A blockaddress uses its function, and not its block.
func (v Value) Users() (users []Value) {
	seen := map[Value]bool{}
	for pending := []Value{v}; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			user := use.User
			if seen[user] {
				continue
			}
			seen[user] = true
			if user.IsConstant() && !user.AsGlobal().Exists() {
				pending = append(pending, user)
			} else {
				users = append(users, user)
			}
		}
	}
	return users
}
