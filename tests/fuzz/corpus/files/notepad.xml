<character>
<NAME>Zoé</NAME><stats Body=" 2 "/></character>