starter_of: solution
stdin: [hidden]
