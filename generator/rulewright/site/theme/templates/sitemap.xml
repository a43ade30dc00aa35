<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for page in pages %}
  <url><loc>{{ root }}/{{ page.url | urlencode }}{{ site.index_file }}</loc></url>
{% endfor %}
</urlset>
