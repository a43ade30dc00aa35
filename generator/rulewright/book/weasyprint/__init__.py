"""All that touches WeasyPrint, with every patch and private name. Only `loading` can be imported without Pango."""
